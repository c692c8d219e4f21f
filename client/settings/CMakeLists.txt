add_library(blupi_settings STATIC changes.c preferences.c recent.c)
target_link_libraries(blupi_settings PUBLIC blupi_input PRIVATE blupi_transport)
