cross_fetch(enet)
cross_compile(${source} callbacks.c host.c list.c packet.c peer.c protocol.c win32.c)
target_include_directories(${library} SYSTEM PUBLIC ${source}/include)
target_link_libraries(${library} PUBLIC winmm ws2_32)
