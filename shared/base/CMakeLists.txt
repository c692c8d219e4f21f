pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
if(BLUPI_SYSTEM STREQUAL linux)
  # Not through pkg-config: 6.0, which renamed the library, gives it a relative include folder.
  find_path(MSGPACK_HEADERS msgpack.h REQUIRED)
  find_library(MSGPACK_LIBRARY NAMES msgpack-c msgpackc REQUIRED)
else()
  pkg_check_modules(MSGPACK)
  set(MSGPACK_LIBRARY PkgConfig::MSGPACK)
endif()

add_library(blupi_base STATIC
  bytes.c choice.c codec.c command_answer.c error.c json.c line_reader.c lookalike.c memory.c
  number.c options.c unicode_text.c)
target_compile_definitions(blupi_base PUBLIC BLUPI_VERSION="${PROJECT_VERSION}")
target_include_directories(blupi_base SYSTEM PUBLIC ${MSGPACK_HEADERS})
target_link_libraries(blupi_base
  PUBLIC blupi_flags PkgConfig::JANSSON ${MSGPACK_LIBRARY}
  PRIVATE PkgConfig::UTF8PROC)
