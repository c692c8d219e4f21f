add_library(blupi_test_forge STATIC forge.c forge_vox.c forge_vwr.c)
target_link_libraries(blupi_test_forge PUBLIC blupi_test_support)

foreach(name hints import level_txt samples script settings spawn_search vox vwr
    world_errors world_lint world_text)
  blupi_test(${name} blupi_test_forge)
endforeach()
blupi_test(compressed blupi_test_forge PkgConfig::ZLIB)
blupi_test(wiring blupi_test_forge blupi_records)
blupi_test(export blupi_test_forge)
