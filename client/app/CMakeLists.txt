pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

foreach(part audio discovery input menu render settings ui)
  add_subdirectory(../${part} ${part})
endforeach()

add_executable(blupi-client
  app.c call.c display.c events.c frame_stats.c game.c local_server.c main.c orders.c show.c
  showcase.c viewer.c window.c)
target_link_libraries(blupi-client PRIVATE blupi_audio blupi_menu blupi_session blupi_theatre)
target_compile_definitions(blupi-client PRIVATE $<$<BOOL:${BLUPI_SANITIZE}>:BLUPI_SANITIZE>)
