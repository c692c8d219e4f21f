add_library(blupi_hosting_support STATIC operator.c party.c sidecar.c)
target_link_libraries(blupi_hosting_support
  PUBLIC blupi_lab blupi_host blupi_test_support PkgConfig::MICROHTTPD PkgConfig::CURL)

foreach(name agones commands config console control moderation monitoring queries records store
    votes)
  blupi_test(${name} blupi_hosting_support)
  add_dependencies(test_hosting_${name} blupi-server blupi-bot blupi-tool)
endforeach()
