find_package(Threads REQUIRED)

add_library(blupi_replay STATIC
  container.c entry.c journal.c playback.c recorder.c replay_file.c round_state.c run.c
  seat_change.c)
target_link_libraries(blupi_replay PUBLIC blupi_net PRIVATE Threads::Threads)
