add_library(blupi_replay STATIC
  chain.c container.c earlier.c entry.c journal.c keyframe.c playback.c recorder.c
  replay_file.c run.c seat_change.c series.c)
target_link_libraries(blupi_replay PUBLIC blupi_net)
