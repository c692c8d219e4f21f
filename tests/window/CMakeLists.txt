# These drive the real client in an X server of their own, and are skipped where there is none.
if(NOT TARGET blupi-client)
  return()
endif()

add_library(blupi_test_desktop STATIC desktop.c own_network.c)
target_compile_definitions(blupi_test_desktop PRIVATE _GNU_SOURCE) # For unshare.
target_link_libraries(blupi_test_desktop PUBLIC blupi_lab blupi_test_support)

foreach(suite build network play replay together)
  blupi_test(${suite} blupi_test_desktop)
  add_dependencies(test_window_${suite} blupi-bot blupi-client blupi-server blupi-tool)
  set_tests_properties(window.${suite} PROPERTIES COST 50) # Long, so they start early.
endforeach()
blupi_test(text blupi_display blupi_leak_check blupi_test_desktop PkgConfig::UTF8PROC)
