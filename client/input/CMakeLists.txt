add_library(blupi_input STATIC
  bindings.c composition.c controls.c emote_wheel.c fingers.c gamepad.c keyboard.c
  key_layout.c line_editor.c stick_steering.c touch_layout.c)
target_link_libraries(blupi_input
  PUBLIC blupi_protocol blupi_sdl m
  PRIVATE PkgConfig::UTF8PROC)
