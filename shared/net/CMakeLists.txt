pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

add_library(blupi_net STATIC
  address.c address_limiter.c address_text.c bad_link.c cipher.c crowd.c farewell.c hello.c
  identity.c message.c noise.c pose.c query.c query_desk.c relay.c reply_address.c
  secure_transport.c sounding.c udp_client.c udp_host.c udp_server.c world_pack.c)
# For IP_PKTINFO.
set_source_files_properties(reply_address.c PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
target_link_libraries(blupi_net PUBLIC blupi_sim PkgConfig::SODIUM PkgConfig::ENET PkgConfig::ZSTD
  PRIVATE PkgConfig::UTF8PROC)
