cross_fetch(enet)
cross_compile(${source} callbacks.c host.c list.c packet.c peer.c protocol.c win32.c)
target_include_directories(${library} SYSTEM PUBLIC ${source}/include)
# shared/transport/udp/reply_address.c has ours.
set_source_files_properties(${source}/win32.c PROPERTIES COMPILE_DEFINITIONS
  "enet_socket_send=enet_own_send;enet_socket_receive=enet_own_receive")
target_link_libraries(${library} PUBLIC winmm ws2_32)
