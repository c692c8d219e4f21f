foreach(name files number options text worker)
  blupi_test(${name})
endforeach()
