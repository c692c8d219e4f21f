add_library(blupi_audio STATIC
  # What is heard
  ears.c mechanism_cues.c mover_cues.c object_cues.c player_cues.c sound_cues.c team_cues.c
  wiring_cues.c
  # Music
  arrangement.c instruments.c music_player.c tunes.c
  # Making it heard
  loop_mixer.c mixer.c sounds.c speaker.c synth.c)
target_link_libraries(blupi_audio PUBLIC blupi_render blupi_sdl)
