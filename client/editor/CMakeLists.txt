add_library(blupi_editor STATIC
  catalogue.c part_notes.c)
target_link_libraries(blupi_editor PUBLIC blupi_render)
