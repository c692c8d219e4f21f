add_library(blupi_protocol STATIC
  a2s_query.c appearance.c build_messages.c campaign_status.c far_table.c farewell.c gesture.c
  message.c pose.c pose_code.c progress_changes.c roster.c snapshot.c snapshot_crowd.c)
target_link_libraries(blupi_protocol PUBLIC blupi_editing)
# To vectorise the loops over a player's words, and to inline the guesses.
set_source_files_properties(pose_code.c snapshot.c PROPERTIES COMPILE_OPTIONS -O3)
