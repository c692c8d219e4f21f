add_library(blupi_protocol STATIC
  a2s_query.c changes.c snapshot_crowd.c farewell.c message.c pose.c)
target_link_libraries(blupi_protocol PUBLIC blupi_formats)
