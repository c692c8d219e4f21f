add_library(blupi_connect STATIC
  connection.c known_servers.c)
target_link_libraries(blupi_connect PUBLIC blupi_session blupi_udp)
