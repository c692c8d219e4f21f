add_library(blupi_hosting_support STATIC expedition.c operator.c party.c sidecar.c venue.c)
target_link_libraries(blupi_hosting_support
  PUBLIC blupi_lab blupi_dedicated blupi_test_support PkgConfig::MICROHTTPD PkgConfig::CURL)

foreach(name agones backlog building campaign campaign_saves commands config console control drafts
    moderation monitoring original_campaign queries records removal store upgrade votes web)
  blupi_test(${name} blupi_hosting_support)
  add_dependencies(test_hosting_${name} blupi-server blupi-bot blupi-tool)
endforeach()
blupi_test(team_worlds blupi_lab)
blupi_test(whole_campaign blupi_hosting_support)
