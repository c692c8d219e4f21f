pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

foreach(part base platform sim formats protocol transport transport/websocket transport/udp replay solver)
  add_subdirectory(${part})
endforeach()
if(BLUPI_SYSTEM STREQUAL linux)
  add_subdirectory(transport/tcp)
endif()
