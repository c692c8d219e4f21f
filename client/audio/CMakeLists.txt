add_library(blupi_audio STATIC
  ears.c loop_mixer.c mechanism_cues.c mixer.c mover_cues.c object_cues.c player_cues.c
  sound_cues.c sounds.c speaker.c synth.c)
target_link_libraries(blupi_audio PUBLIC blupi_render PkgConfig::SDL2)
