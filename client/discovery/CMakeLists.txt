add_library(blupi_discovery STATIC server_list.c local_addresses.c)
target_compile_definitions(blupi_discovery PRIVATE _DEFAULT_SOURCE) # For the interfaces' flags.
target_link_libraries(blupi_discovery PUBLIC blupi_udp)
