add_library(blupi_editing STATIC
  clipboard.c document.c edit.c
  # The history
  author_undo.c colour_table.c history.c history_pack.c history_unpack.c item_text.c item_history.c
  refcounted_blob.c runs.c tile_history.c undo.c
  # From an edit to the history, and from that to a world
  chunk_from_tiles.c edit_interpreter.c scratch_layer.c projection.c)
target_link_libraries(blupi_editing PUBLIC blupi_formats)
