add_compile_definitions(${BLUPI_POSIX})
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)
pkg_check_modules(SYSTEMD REQUIRED IMPORTED_TARGET GLOBAL libsystemd)

add_library(blupi_dedicated STATIC
  apply_settings.c config_file.c console.c dedicated.c json_log.c loop.c monitoring.c settings.c
  settings_reload.c tick_times.c web_settings.c)
target_link_libraries(blupi_dedicated PUBLIC blupi_host blupi_monitor blupi_udp blupi_web_server
  PRIVATE PkgConfig::INIH PkgConfig::SYSTEMD)
set_source_files_properties(json_log.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # fopencookie.

add_executable(blupi-server main.c)
target_link_libraries(blupi-server PRIVATE blupi_dedicated)
