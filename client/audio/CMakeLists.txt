add_library(blupi_audio STATIC sound_cues.c mixer.c sounds.c speaker.c synth.c)
target_link_libraries(blupi_audio PUBLIC blupi_render PkgConfig::SDL2)
