add_library(blupi_editor STATIC
  builder_camera.c editor.c editor_types.c intents.c tools.c
  # The tools
  move_object_tool.c move_selection_tool.c object_tool.c paste_tool.c pick_tool.c
  resize_selection_tool.c route_tool.c select_tool.c shape_tool.c stroke_tool.c wire_tool.c
  # What they share
  aim.c automatic_signal_names.c block_tool_common.c edit_writer.c placement.c removal.c
  selection_actions.c thing.c tool_previews.c workbench.c
  # What panels show
  catalogue.c part_notes.c test_start.c thing_properties.c world_properties.c
  # Check
  check_report.c check_run.c checker.c)
target_link_libraries(blupi_editor PUBLIC blupi_editing blupi_render blupi_solver)
