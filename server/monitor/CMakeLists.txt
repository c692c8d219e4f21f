add_compile_definitions(${BLUPI_POSIX})
pkg_check_modules(CURL REQUIRED IMPORTED_TARGET GLOBAL libcurl)

add_library(blupi_monitor STATIC agones.c shared_metrics.c http_endpoint.c agones_state.c metrics.c)
target_link_libraries(blupi_monitor
  PUBLIC blupi_game blupi_udp
  PRIVATE blupi_tcp PkgConfig::MICROHTTPD PkgConfig::CURL)
