add_library(blupi_discovery STATIC server_list.c)
target_link_libraries(blupi_discovery PUBLIC blupi_udp)
