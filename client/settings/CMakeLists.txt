add_library(blupi_settings STATIC preferences.c recent.c)
target_link_libraries(blupi_settings PUBLIC blupi_input)
