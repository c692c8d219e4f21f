if(NOT TARGET blupi-client)
  return()
endif()

blupi_test(leases blupi_menu)

# These need miniupnpd and network namespaces, and are skipped without them.
add_library(blupi_neighbourhood STATIC neighbourhood.c)
target_link_libraries(blupi_neighbourhood PUBLIC blupi_test_desktop)
blupi_test(upnp blupi_neighbourhood blupi_upnp)
blupi_test(invite blupi_neighbourhood)
add_dependencies(test_router_invite blupi-bot blupi-client)
set_tests_properties(router.upnp router.invite PROPERTIES COST 50) # They mostly wait.
