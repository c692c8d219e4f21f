pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

add_library(blupi_base STATIC
  bytes.c clock.c error.c file.c json.c lines.c log.c memory.c names.c number.c options.c text.c)
target_compile_definitions(blupi_base PUBLIC BLUPI_VERSION="${PROJECT_VERSION}")
target_link_libraries(blupi_base PUBLIC blupi_flags PkgConfig::JANSSON PRIVATE PkgConfig::UTF8PROC)
