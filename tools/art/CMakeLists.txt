pkg_check_modules(ART_STB REQUIRED stb) # Only its header is used.

add_executable(blupi-art
  # Drawing and writing
  affine.c bleed.c canvas.c main.c ray_march.c model.c pattern.c png.c render.c sdf.c sheet.c
  # blupi.png
  blupi.c blupi_clips.c blupi_deformed.c blupi_work.c
  # objects.png
  creatures.c dynamite_and_powers.c effects.c shared_parts.c gunners.c flags_and_signs.c pickups.c
  spiked_mines.c vehicles.c
  signal_senders.c emblems.c team_icons.c hats.c
  # blocks.png
  fluids.c manufactured_blocks.c masonry.c mechanism_blocks.c nature_textures.c plants.c
  traps_and_props.c)
target_compile_definitions(blupi-art PRIVATE BLUPI_VERSION="${PROJECT_VERSION}")
# Fused multiplies would change pixels from one processor to the next; errno slows every sqrt.
target_compile_options(blupi-art PRIVATE -ffp-contract=off -fno-math-errno)
target_include_directories(blupi-art SYSTEM PRIVATE ${ART_STB_INCLUDE_DIRS})
target_link_libraries(blupi-art PRIVATE blupi_flags PkgConfig::ZLIB m)

if(TARGET blupi_display)
  add_executable(blupi-pictures EXCLUDE_FROM_ALL photograph_worlds.c)
  target_link_libraries(blupi-pictures PRIVATE blupi_display blupi_formats)
endif()
