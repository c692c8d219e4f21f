add_library(blupi_control STATIC answer.c caller.c listener.c sockets.c)
target_link_libraries(blupi_control PUBLIC blupi_base)
