add_library(blupi_font STATIC font.c glyph_runs.c text_line.c)
target_compile_definitions(blupi_font PRIVATE COBJMACROS) # COM's methods, as C functions.
target_link_libraries(blupi_font PUBLIC blupi_render PRIVATE PkgConfig::UTF8PROC dwrite uuid)

find_program(ICOTOOL icotool REQUIRED)
set(picture ${PROJECT_SOURCE_DIR}/tools/package/blupi-client.png)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/blupi-client.ico)
set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/blupi-client.manifest)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
add_custom_command(OUTPUT ${icon} DEPENDS ${picture}
  COMMAND ${ICOTOOL} --create --output ${icon} ${picture} VERBATIM)
configure_file(resources.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
add_library(blupi_resources OBJECT ${resources})

add_executable(blupi-client WIN32 main.c modal_loop.c terminal.c) # WIN32: with no console window.
target_link_libraries(blupi-client PRIVATE blupi_app blupi_resources blupi_upnp comctl32 winmm ws2_32)

file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets SYMBOLIC)
