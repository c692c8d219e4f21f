add_library(blupi_control STATIC caller.c listener.c sockets.c)
target_link_libraries(blupi_control PUBLIC blupi_base)
