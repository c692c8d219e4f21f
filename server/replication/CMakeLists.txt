add_library(blupi_replication STATIC
  crowd_writer.c far_sweep.c input_queue.c interest.c bulk_pacer.c pose_history.c replicator.c
  table_writer.c)
target_link_libraries(blupi_replication PUBLIC blupi_protocol m)
# To vectorise the search, and to inline the copying of codes.
set_source_files_properties(interest.c table_writer.c PROPERTIES COMPILE_OPTIONS -O3)
