add_library(blupi_records STATIC archive.c clerk.c course_hash.c job.c listings.c tables.c)
target_link_libraries(blupi_records PUBLIC blupi_control blupi_replay blupi_store)
