add_library(blupi_drafts STATIC file_name.c journal.c library.c)
target_link_libraries(blupi_drafts PUBLIC blupi_formats)
