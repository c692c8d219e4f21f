add_library(blupi_session STATIC
  arrival.c connection.c driver.c ghost.c input_stream.c intake.c known_servers.c link.c others.c
  prediction.c queries.c session.c timeline.c world_cache.c)
target_link_libraries(blupi_session PUBLIC blupi_replay blupi_formats m)
