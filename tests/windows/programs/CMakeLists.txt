# What the suite above runs under Wine beside the client. With its manifest, they read UTF-8 too.
add_executable(tour_hash ../../sim/tour_hash.c)
target_link_libraries(tour_hash PRIVATE blupi_formats blupi_resources)

add_executable(probe probe.c)
target_link_libraries(probe PRIVATE blupi_drafts blupi_font blupi_resources)
