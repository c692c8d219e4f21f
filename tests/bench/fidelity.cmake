# The fidelity probe. `./run bench` also includes this in release 0.1.0's tree, whose headers then
# come first.
add_executable(blupi-fidelity ${CMAKE_CURRENT_LIST_DIR}/fidelity_meter.c
  ${CMAKE_CURRENT_LIST_DIR}/fidelity_probe.c)
target_include_directories(blupi-fidelity PRIVATE ${PROJECT_SOURCE_DIR}
  ${CMAKE_CURRENT_LIST_DIR}/../..)
target_link_libraries(blupi-fidelity PRIVATE blupi_lab m)
if(NOT CMAKE_CURRENT_LIST_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  target_compile_definitions(blupi-fidelity PRIVATE BLUPI_BASELINE)
endif()
add_dependencies(benchmark blupi-fidelity)
