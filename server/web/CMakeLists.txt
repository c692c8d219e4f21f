add_compile_definitions(${BLUPI_POSIX})
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd)

add_library(blupi_web_server STATIC
  http_connection_limits.c http_server.c memo_box.c pump.c request_headers.c site.c web_server.c)
target_link_libraries(blupi_web_server PUBLIC blupi_tcp PRIVATE PkgConfig::MICROHTTPD)

# Programs look for the site beside their assets, in the build folder as when installed.
set(BLUPI_SITE ${PROJECT_SOURCE_DIR}/build/web/site CACHE PATH "Where ./run web puts the site")
file(CREATE_LINK ${BLUPI_SITE} ${PROJECT_BINARY_DIR}/share/blupi-site SYMBOLIC)
