cross_fetch(miniupnpc)
cross_compile(${source}/src
  addr_is_reserved.c connecthostport.c igd_desc_parse.c minisoap.c minissdpc.c miniupnpc.c miniwget.c
  minixml.c portlistingparse.c receivedata.c upnpcommands.c upnpdev.c upnperrors.c upnpreplyparse.c)

file(STRINGS ${source}/VERSION PROJECT_VERSION)
configure_file(${source}/miniupnpcstrings.h.cmake ${generated}/miniupnpcstrings.h)
file(CREATE_LINK ${source}/include ${generated}/miniupnpc SYMBOLIC) # As they are installed.
target_include_directories(${library} SYSTEM PUBLIC ${generated} ${source}/include)
# Not MINIUPNPC_SET_SOCKET_TIMEOUT: Windows would read its seconds as milliseconds.
target_compile_definitions(${library} PUBLIC MINIUPNP_STATICLIB PRIVATE MINIUPNPC_GET_SRC_ADDR)
target_link_libraries(${library} PUBLIC iphlpapi ws2_32)
