add_library(blupi_records STATIC
  archive.c backlog.c clerk.c course_hash.c job.c listings.c proof.c removal.c tables.c)
target_link_libraries(blupi_records PUBLIC blupi_control blupi_replay blupi_store)
