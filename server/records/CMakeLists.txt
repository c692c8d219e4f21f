add_library(blupi_records STATIC
  best_time_archive.c course_hash.c game_adaptor.c job.c job_runner.c listings.c removal.c
  run_proof.c tables.c unsaved_times.c)
target_link_libraries(blupi_records PUBLIC blupi_game blupi_replay blupi_store blupi_transport)
