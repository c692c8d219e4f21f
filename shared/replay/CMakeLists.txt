add_library(blupi_replay STATIC
  container.c entry.c input_log.c keyframe.c rotated_recordings.c playback.c recorder.c
  recording_series.c replay_writer.c run_inputs.c seat_change.c tick_checksum.c)
target_link_libraries(blupi_replay PUBLIC blupi_formats)
