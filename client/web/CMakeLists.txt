add_library(blupi_font STATIC font.c)
target_link_libraries(blupi_font PUBLIC blupi_render PRIVATE PkgConfig::UTF8PROC)

# blupi.js and blupi.wasm, which tools/site puts together with the page.
add_executable(blupi-client browser_socket.c canvas_window.c main.c no_udp.c page_calls.c)
target_link_libraries(blupi-client PRIVATE blupi_app blupi_websocket)

set(scripts font socket storage tab)
list(TRANSFORM scripts REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/library/\\1.js")
set_target_properties(blupi-client PROPERTIES OUTPUT_NAME blupi.js LINK_DEPENDS "${scripts}")
list(TRANSFORM scripts PREPEND --js-library=)
target_link_options(blupi-client PRIVATE
  -O1 -Wl,--compress-relocations ${scripts}
  -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH
  -sDYNAMIC_EXECUTION=0
  # As page/client.js loads it.
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sEXPORT_NAME=createBlupi -sINVOKE_RUN=0
  -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall)
# Not at -O2, where Emscripten 3.1.6 minifies the script itself, and breaks `const [a, b] of`.
add_custom_command(TARGET blupi-client POST_BUILD VERBATIM
  COMMAND esbuild $<TARGET_FILE:blupi-client> --outfile=$<TARGET_FILE:blupi-client>
          --allow-overwrite --minify --log-level=error)
