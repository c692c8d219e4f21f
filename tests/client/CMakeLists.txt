# These need the client's libraries, but no window.
if(NOT TARGET blupi_render)
  return()
endif()

add_library(blupi_test_studio STATIC studio.c)
target_link_libraries(blupi_test_studio PUBLIC blupi_render blupi_test_support)

foreach(suite art camera drawing figures mesher portals sheet sight wires)
  blupi_test(${suite} blupi_test_studio)
endforeach()
# The plain build looks at the samples on every tick. Sanitized, that would take half a minute.
target_compile_definitions(test_client_sight PRIVATE
  SAMPLE_FRAME_TICKS=$<IF:$<BOOL:${BLUPI_SANITIZE}>,10,1>)
blupi_test(audio blupi_audio)
blupi_test(music blupi_audio)
blupi_test(backdrop blupi_test_studio)
blupi_test(check blupi_editor)
blupi_test(cues blupi_audio blupi_test_studio)
blupi_test(hints blupi_ui blupi_test_studio)
blupi_test(hud blupi_ui)
blupi_test(input blupi_input)
blupi_test(menu blupi_menu)
blupi_test(menu_pages blupi_menu)
blupi_test(settings blupi_settings)
blupi_test(steering blupi_input blupi_test_studio)
blupi_test(touch blupi_menu)
blupi_test(replay_player blupi_lab blupi_replay_player)
blupi_test(opening blupi_display blupi_leak_check blupi_test_studio)
