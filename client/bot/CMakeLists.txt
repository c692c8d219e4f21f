add_library(blupi_bot STATIC random_inputs.c bot_connection.c bot_stats.c swarm.c)
target_link_libraries(blupi_bot PUBLIC blupi_connect blupi_tcp)

add_executable(blupi-bot main.c)
target_link_libraries(blupi-bot PRIVATE blupi_bot)
