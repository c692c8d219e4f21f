add_library(blupi_replication STATIC
  input_queue.c interest.c replicator.c)
target_link_libraries(blupi_replication PUBLIC blupi_protocol)
set_source_files_properties(interest.c PROPERTIES COMPILE_OPTIONS -O3) # To vectorise its loops.
