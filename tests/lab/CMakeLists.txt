add_library(blupi_lab STATIC flood.c impostor.c lab.c memory_network.c process.c stranger.c)
target_link_libraries(blupi_lab PUBLIC blupi_bot blupi_game blupi_scratch)
