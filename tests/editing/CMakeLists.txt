add_library(blupi_test_desk STATIC desk.c)
target_link_libraries(blupi_test_desk PUBLIC blupi_editing blupi_test_support)

foreach(name edits history)
  blupi_test(${name} blupi_test_desk)
endforeach()
