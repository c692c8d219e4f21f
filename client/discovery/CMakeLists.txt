add_library(blupi_discovery STATIC browser.c interfaces.c)
target_compile_definitions(blupi_discovery PRIVATE _DEFAULT_SOURCE) # For the interfaces' flags.
target_link_libraries(blupi_discovery PUBLIC blupi_net)
