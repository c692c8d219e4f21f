add_library(blupi_editing STATIC edit.c)
target_link_libraries(blupi_editing PUBLIC blupi_formats)
