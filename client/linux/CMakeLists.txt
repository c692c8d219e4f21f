add_compile_definitions(${BLUPI_POSIX})
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)
pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo)

add_library(blupi_font STATIC font.c)
target_link_libraries(blupi_font PUBLIC blupi_render PRIVATE PkgConfig::PANGO)

add_library(blupi_leak_check STATIC leak_check.c)
target_link_libraries(blupi_leak_check PRIVATE blupi_flags)
target_compile_definitions(blupi_leak_check PRIVATE $<$<BOOL:${BLUPI_SANITIZE}>:BLUPI_SANITIZE>)

add_executable(blupi-client hosted_site.c main.c x11_modifiers.c)
target_link_libraries(blupi-client PRIVATE
  blupi_app blupi_leak_check blupi_upnp blupi_web_server PkgConfig::X11)
