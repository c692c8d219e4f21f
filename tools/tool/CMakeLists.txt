add_executable(blupi-tool convert.c ctl.c info.c main.c move_by_script.c list_names.c preview.c replay.c
  solve.c)
target_link_libraries(blupi-tool PRIVATE blupi_control blupi_preview blupi_replay blupi_solver)
