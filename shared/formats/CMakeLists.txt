add_library(blupi_formats STATIC
  brush.c campaign.c level_txt.c original_objects.c script.c warnings.c world_file.c world_flow.c
  world_text.c)
target_link_libraries(blupi_formats PUBLIC blupi_sim)
