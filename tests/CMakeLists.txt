add_compile_definitions(${BLUPI_POSIX})
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

add_library(blupi_scratch STATIC support/scratch.c)
target_link_libraries(blupi_scratch PUBLIC blupi_platform)

add_library(blupi_test_support STATIC support/suite.c support/worlds.c)
target_link_libraries(blupi_test_support PUBLIC blupi_formats blupi_scratch PkgConfig::CHECK)
target_compile_definitions(blupi_test_support PUBLIC
  BLUPI_TESTS="${CMAKE_CURRENT_SOURCE_DIR}" BLUPI_SAMPLES="${BLUPI_SAMPLES}")

# blupi_test(NAME LIBRARY...) in the folder tests/AREA builds test_NAME.c as the suite AREA.NAME.
# Suites sit beside bin/, so they find the assets as the programs do.
function(blupi_test name)
  get_filename_component(area ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  set(target test_${area}_${name})
  add_executable(${target} test_${name}.c)
  target_link_libraries(${target} PRIVATE ${ARGN} blupi_test_support)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/suites)
  add_test(NAME ${area}.${name} COMMAND ${target})
  # Each test has a home of its own, in which Mesa would compile the same shaders again.
  set_tests_properties(${area}.${name} PROPERTIES SKIP_RETURN_CODE 77
    ENVIRONMENT MESA_SHADER_CACHE_DIR=${PROJECT_BINARY_DIR}/shader-cache)
endfunction()

foreach(area base formats editing sim tools lab net replay server session client hosting release e2e package
    window router windows fuzz bench)
  add_subdirectory(${area})
endforeach()
