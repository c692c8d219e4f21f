add_library(blupi_host STATIC console.c)
target_link_libraries(blupi_host PUBLIC blupi_server)
