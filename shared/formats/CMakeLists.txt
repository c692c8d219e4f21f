pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET GLOBAL zlib)

add_library(blupi_formats STATIC
  backdrop_skies.c compressed_refusal.c input_script.c object_links.c object_lint.c shipped_worlds.c
  spawn_search.c
  warnings.c wiring_lint.c world_compare.c world_export.c world_file.c world_lint.c packed_world.c
  # Our own format
  brush_shapes.c import_path.c world_statement.c statement_read.c statement_write.c world_macros.c
  world_imports.c world_text.c world_text_write.c world_names.c
  # Other programs'
  foreign_context.c foreign_formats.c original_level_txt.c original_objects.c original_tiles.c
  stock_sign_texts.c unsupported_features.c vox.c vox_attributes.c vox_chunks.c vox_model.c
  vox_scene.c vwr_hint_signs.c vwr_legacy_saws.c vwr_objects_read.c vwr_objects_write.c vwr_read.c
  vwr_write.c)
target_link_libraries(blupi_formats PUBLIC blupi_platform blupi_sim PkgConfig::SODIUM
    PkgConfig::ZSTD
  PRIVATE PkgConfig::ZLIB)
