add_library(blupi_bot STATIC roamer.c survey.c swarm.c)
target_link_libraries(blupi_bot PUBLIC blupi_session)

add_executable(blupi-bot main.c)
target_link_libraries(blupi-bot PRIVATE blupi_bot)
