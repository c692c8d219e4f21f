add_library(blupi_replay_player STATIC replay_scene.c replay_player.c)
target_link_libraries(blupi_replay_player PUBLIC blupi_replay m)
