pkg_check_modules(SYSTEMD REQUIRED IMPORTED_TARGET GLOBAL libsystemd)

add_library(blupi_host STATIC configure.c console.c host.c json_log.c loop.c reload.c watch.c)
set_source_files_properties(json_log.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # fopencookie.
target_link_libraries(blupi_host PUBLIC blupi_admin blupi_control blupi_monitor
  PRIVATE PkgConfig::SYSTEMD)
