pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

foreach(part audio discovery input menu render settings ui)
  add_subdirectory(../${part} ${part})
endforeach()

add_library(blupi_display STATIC display.c window.c)
target_link_libraries(blupi_display PUBLIC blupi_ui)
target_compile_definitions(blupi_display PRIVATE $<$<BOOL:${BLUPI_SANITIZE}>:BLUPI_SANITIZE>)

add_executable(blupi-client
  app.c connect_task.c events.c frame_stats.c game.c local_server.c main.c menu_actions.c draw_frame.c title_scene.c
  replay_viewer.c)
target_link_libraries(blupi-client PRIVATE
  blupi_audio blupi_display blupi_menu blupi_connect blupi_replay_player)
