add_compile_definitions(${BLUPI_POSIX})
add_library(blupi_control STATIC ctl_client.c ctl_server.c ctl_sockets.c)
target_link_libraries(blupi_control PUBLIC blupi_platform)
