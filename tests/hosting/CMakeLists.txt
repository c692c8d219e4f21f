add_library(blupi_hosting_support STATIC operator.c party.c sidecar.c venue.c)
target_link_libraries(blupi_hosting_support
  PUBLIC blupi_lab blupi_dedicated blupi_test_support PkgConfig::MICROHTTPD PkgConfig::CURL)

foreach(name agones backlog commands config console control moderation monitoring queries records
    removal store
    upgrade votes web)
  blupi_test(${name} blupi_hosting_support)
  add_dependencies(test_hosting_${name} blupi-server blupi-bot blupi-tool)
endforeach()
