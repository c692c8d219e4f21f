add_subdirectory(../render render)
add_subdirectory(../ui ui)
add_subdirectory(../input input)

add_executable(blupi-client commands.c display.c game.c local_server.c main.c signals.c window.c)
target_link_libraries(blupi-client PRIVATE blupi_input blupi_session blupi_ui)
target_compile_definitions(blupi-client PRIVATE $<$<BOOL:${BLUPI_SANITIZE}>:BLUPI_SANITIZE>)
