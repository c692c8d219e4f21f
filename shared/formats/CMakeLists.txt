add_library(blupi_formats STATIC
  campaign.c script.c spawn_search.c warnings.c world_file.c
  # Our own format
  brush.c world_flow.c world_text.c
  # Other programs'
  foreign.c level_txt.c original_objects.c original_tiles.c vox.c vox_chunks.c vox_scene.c
  vwr_metadata.c vwr_read.c vwr_saws.c)
target_link_libraries(blupi_formats PUBLIC blupi_sim)
