add_compile_definitions(${BLUPI_POSIX})
pkg_check_modules(MD REQUIRED IMPORTED_TARGET GLOBAL libmd)
find_library(WSLAY_LIBRARY wslay REQUIRED) # It has no file for pkg-config.

add_library(blupi_tcp STATIC websocket_frames.c native_websocket.c tcp_socket.c upgrade_key.c
  upgrade_response.c)
target_link_libraries(blupi_tcp PUBLIC blupi_websocket PRIVATE PkgConfig::MD ${WSLAY_LIBRARY})
