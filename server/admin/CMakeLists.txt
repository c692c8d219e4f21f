add_library(blupi_admin STATIC
  access_policy.c admin.c admin_state.c build_commands.c command_line.c commands.c departures.c
  duration.c game_commands.c multiline_edits.c people_commands.c record_commands.c target.c)
target_link_libraries(blupi_admin PUBLIC blupi_game blupi_records)
