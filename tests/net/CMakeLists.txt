add_library(blupi_rig STATIC rig.c)
target_link_libraries(blupi_rig PUBLIC blupi_lab blupi_web_server blupi_test_support)

foreach(name address_text changes cipher crowd downloads gate identity joined lone_packets memory
    messages narrow_path noise noise_vectors reply_address restart stall web_door web_parsing
    world_pack)
  blupi_test(${name} blupi_rig)
endforeach()
