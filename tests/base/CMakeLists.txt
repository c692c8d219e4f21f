foreach(name files number options text worker)
  blupi_test(${name})
endforeach()

add_test(NAME base.layers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
