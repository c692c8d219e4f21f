add_library(blupi_editor_ui STATIC
  bars.c commands.c flying.c help.c icons.c layout.c layout_parts.c mouse.c palette.c panels.c
  panels_draw.c panels_input.c presses.c prompt.c side_panel.c touch.c widgets.c)
target_link_libraries(blupi_editor_ui PUBLIC blupi_editor blupi_menu)
