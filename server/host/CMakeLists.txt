add_library(blupi_host STATIC host.c reload.c reload_steps.c)
target_link_libraries(blupi_host PUBLIC blupi_admin blupi_control)
