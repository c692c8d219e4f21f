add_library(blupi_theatre STATIC cast.c theatre.c)
target_link_libraries(blupi_theatre PUBLIC blupi_replay m)
