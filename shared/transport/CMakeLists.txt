add_library(blupi_transport STATIC
  address.c address_limiter.c address_text.c bad_link.c cipher.c fallback_transport.c gate.c
  identity.c joined_transport.c memory_connection.c memory_transport.c
  noise.c secure_transport.c transport.c)
target_link_libraries(blupi_transport PUBLIC blupi_protocol PRIVATE PkgConfig::UTF8PROC)
