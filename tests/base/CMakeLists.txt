foreach(name files number options text)
  blupi_test(${name})
endforeach()
