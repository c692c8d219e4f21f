add_executable(blupi-tool info.c main.c move.c names.c solve.c)
target_link_libraries(blupi-tool PRIVATE blupi_solver)
