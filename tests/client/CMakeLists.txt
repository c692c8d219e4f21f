# These need the client's libraries, but no window.
if(NOT TARGET blupi_render)
  return()
endif()

add_library(blupi_test_studio STATIC studio.c)
target_link_libraries(blupi_test_studio PUBLIC blupi_render blupi_test_support)

foreach(suite art camera drawing mesher sheet)
  blupi_test(${suite} blupi_test_studio)
endforeach()
blupi_test(audio blupi_audio blupi_test_studio)
blupi_test(backdrop blupi_test_studio)
blupi_test(hud blupi_ui)
blupi_test(input blupi_input)
blupi_test(menu blupi_menu)
blupi_test(settings blupi_settings)
blupi_test(steering blupi_input blupi_test_studio)
blupi_test(replay_player blupi_lab blupi_replay_player)
