add_compile_definitions(${BLUPI_POSIX})
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)

add_library(blupi_udp STATIC
  address_proof.c local_addresses.c lone_packet_fast_path.c mtu_probe.c name_lookup.c
  net_sim_relay.c query_responder.c query_socket.c reply_address.c udp_client.c udp_host.c
  udp_sending.c udp_server.c)
target_link_libraries(blupi_udp PUBLIC blupi_transport PRIVATE PkgConfig::ENET)
if(WIN32)
  target_sources(blupi_udp PRIVATE windows/interfaces.c windows/sockets.c)
  target_link_libraries(blupi_udp PRIVATE iphlpapi ws2_32)
else()
  target_sources(blupi_udp PRIVATE linux/interfaces.c linux/sockets.c)
  # For the interfaces' flags, IP_PKTINFO and sendmmsg.
  set_source_files_properties(linux/interfaces.c linux/sockets.c
    PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
endif()
