add_library(blupi_settings STATIC save_changes.c preferences.c recent.c)
target_link_libraries(blupi_settings PUBLIC blupi_input PRIVATE blupi_transport)
