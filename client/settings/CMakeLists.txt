add_library(blupi_settings STATIC original_game_folder.c save_changes.c preferences.c recent.c)
target_link_libraries(blupi_settings PUBLIC blupi_input blupi_protocol PRIVATE blupi_transport)
