pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
add_library(blupi_sdl INTERFACE)
target_link_libraries(blupi_sdl INTERFACE PkgConfig::SDL2)
# SDL.h would bring in every vector instruction: 39,000 lines for each file to compile and lint.
target_compile_definitions(blupi_sdl INTERFACE SDL_DISABLE_IMMINTRIN_H)

foreach(part audio editor_ui input menu render router settings ui)
  add_subdirectory(../${part} ${part})
endforeach()

add_library(blupi_display STATIC graphics.c window.c)
target_link_libraries(blupi_display PUBLIC blupi_ui)

add_library(blupi_app STATIC
  app.c build_mode.c command_line.c connect_task.c draw_frame.c dropped_files.c events.c
  frame_stats.c game.c host_requests.c local_game.c local_game_source.c local_host.c menu_actions.c
  menu_sync.c preferences_file.c replay_viewer.c saved_games.c shelves.c title_scene.c
  world_load_task.c world_saving.c)
target_link_libraries(blupi_app PUBLIC
  blupi_audio blupi_display blupi_editor_ui blupi_host blupi_menu blupi_connect blupi_replay_player)

# client/web has what takes the place of these in a browser.
if(NOT BLUPI_SYSTEM STREQUAL web)
  add_subdirectory(../discovery discovery)
  target_sources(blupi_display PRIVATE desktop_window.c)
  target_link_libraries(blupi_app PUBLIC blupi_discovery)
endif()
