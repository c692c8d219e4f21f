add_library(blupi_bot STATIC random_edits.c random_inputs.c bot_stats.c swarm.c)
target_link_libraries(blupi_bot PUBLIC blupi_connect)

add_executable(blupi-bot main.c)
target_link_libraries(blupi-bot PRIVATE blupi_bot)
