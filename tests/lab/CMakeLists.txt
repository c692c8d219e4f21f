add_library(blupi_lab STATIC building_site.c enet_clock.c fairground.c flood.c impostor.c lab.c
  process.c stranger.c stunts.c tap.c footpath.c visitor.c)
target_link_libraries(blupi_lab PUBLIC blupi_bot blupi_game blupi_scratch)
# Strangers speak bare ENet to the gate, and a lab on sockets sets ENet's clock.
target_link_libraries(blupi_lab PUBLIC PkgConfig::ENET)
