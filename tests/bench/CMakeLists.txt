add_executable(blupi-bench building.c crowds.c downloads.c fidelity.c floor.c load.c main.c movers.c
  records.c replay.c report.c scale.c slow_link.c trials.c web.c ../window/own_network.c)
target_compile_definitions(blupi-bench PRIVATE
  _GNU_SOURCE # To pin processes to cores.
  BLUPI_TESTS="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(blupi-bench PRIVATE blupi_hosting_support blupi_lab)

add_custom_target(benchmark)
add_dependencies(benchmark blupi-bench blupi-bot blupi-server)
if(TARGET blupi-client)
  add_dependencies(benchmark blupi-client)
endif()

include(fidelity.cmake)
