pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

foreach(part base platform sim formats editing protocol transport transport/websocket replay
    solver)
  add_subdirectory(${part})
endforeach()
if(NOT BLUPI_SYSTEM STREQUAL web)
  add_subdirectory(transport/udp)
endif()
if(BLUPI_SYSTEM STREQUAL linux)
  add_subdirectory(transport/tcp)
endif()
