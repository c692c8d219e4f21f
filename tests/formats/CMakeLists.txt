foreach(name level_txt samples script world_errors world_text)
  blupi_test(${name})
endforeach()
