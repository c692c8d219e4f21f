add_library(blupi_input STATIC bindings.c gamepad.c helm.c keyboard.c line_editor.c)
target_link_libraries(blupi_input PUBLIC blupi_sim PkgConfig::SDL2 m)
