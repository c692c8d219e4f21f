pkg_check_modules(PREVIEW_STB REQUIRED stb)

# The client's pictures and its table of looks need no display, so they are compiled here as well.
set(render ${PROJECT_SOURCE_DIR}/client/render)
add_library(blupi_preview STATIC
  preview.c ${render}/block_looks.c ${render}/image.c ${render}/rasteriser.c ${render}/sheet.c
  ${render}/sprite_hull.c ${render}/stb.c ${render}/world_picture.c)
target_include_directories(blupi_preview SYSTEM PRIVATE ${PREVIEW_STB_INCLUDE_DIRS})
target_link_libraries(blupi_preview PUBLIC blupi_platform blupi_sim m)
