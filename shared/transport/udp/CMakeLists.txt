pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)

add_library(blupi_udp STATIC
  hello.c mtu_probe.c net_sim_relay.c query_responder.c reply_address.c udp_client.c udp_host.c
  udp_server.c)
target_link_libraries(blupi_udp PUBLIC blupi_transport PkgConfig::ENET)
# For IP_PKTINFO.
set_source_files_properties(reply_address.c PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
