add_library(blupi_router STATIC forwarding.c leases.c reachability.c)
target_link_libraries(blupi_router PUBLIC blupi_platform)

# A system's main hands this to the app. A browser can host nobody.
if(NOT BLUPI_SYSTEM STREQUAL web)
  pkg_check_modules(MINIUPNPC REQUIRED IMPORTED_TARGET GLOBAL miniupnpc)
  add_library(blupi_upnp STATIC upnp.c)
  target_link_libraries(blupi_upnp PUBLIC blupi_router PRIVATE PkgConfig::MINIUPNPC)
endif()
