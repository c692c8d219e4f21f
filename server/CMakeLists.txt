pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

add_library(blupi_server STATIC
  admission.c bulletins.c chat.c config_file.c describe.c dismissal.c downloads.c electorate.c
  input_queue.c interest.c leaderboard.c match.c naming.c outbox.c overload.c places.c
  reconfigure.c replicator.c rotation.c server.c
  settings.c tick_times.c ticker.c timekeeper.c vote.c)
set_source_files_properties(interest.c PROPERTIES COMPILE_OPTIONS -O3) # To vectorise its loops.
target_link_libraries(blupi_server PUBLIC blupi_formats blupi_records PRIVATE PkgConfig::INIH)

foreach(part store records admin control monitor host)
  add_subdirectory(${part})
endforeach()

add_executable(blupi-server main.c)
target_link_libraries(blupi-server PRIVATE blupi_host)
