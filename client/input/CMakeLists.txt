pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

add_library(blupi_input STATIC keyboard.c line_editor.c)
target_link_libraries(blupi_input PUBLIC blupi_sim PkgConfig::SDL2)
