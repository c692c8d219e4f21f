# These need Wine, so CTest does not list them: `./run test windows` has run.sh start them.
if(NOT TARGET blupi_test_desktop)
  return()
endif()

add_library(blupi_test_wine STATIC wine.c)
target_link_libraries(blupi_test_wine PUBLIC blupi_test_desktop)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/suites)
foreach(suite client platform)
  add_executable(test_windows_${suite} test_${suite}.c)
  target_link_libraries(test_windows_${suite} PRIVATE blupi_test_wine)
endforeach()
add_dependencies(test_windows_client blupi-bot blupi-server blupi-tool)
