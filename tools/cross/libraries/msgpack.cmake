cross_fetch(msgpack-c)
cross_compile(${source}/src *.c)

set(MSGPACK_ENDIAN_BIG_BYTE 0)
set(MSGPACK_ENDIAN_LITTLE_BYTE 1)
foreach(header pack_template.h sysdep.h)
  configure_file(${source}/cmake/${header}.in ${generated}/msgpack/${header} @ONLY)
endforeach()
target_include_directories(${library} SYSTEM PUBLIC
  ${source}/include ${generated} ${generated}/msgpack)
target_link_libraries(${library} PUBLIC $<$<BOOL:${WIN32}>:ws2_32>)
