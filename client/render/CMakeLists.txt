pkg_check_modules(CGLM REQUIRED cglm)
pkg_check_modules(STB REQUIRED stb)

if(BLUPI_SYSTEM STREQUAL web)
  add_subdirectory(webgl)
else()
  add_subdirectory(opengl)
endif()

add_library(blupi_render STATIC
  # The sky and the far land
  backdrop.c backdrop_buildings.c backdrop_heavens.c backdrop_looks.c backdrop_nature.c
  backdrop_panorama.c backdrop_thumbnail.c backdrop_silhouette.c
  # Pictures
  art.c atlas.c block_looks.c image.c mipmaps.c rasteriser.c sheet.c sprite_hull.c stb.c
  world_picture.c world_thumbnails.c
  # What to draw, worked out without OpenGL
  bars.c billboards.c blasts_and_shots.c body_sprites.c camera.c crates.c crowd_culling.c
  draw_list.c drawn_world.c dynamic_blocks.c face_group.c figure_motion_estimate.c line_of_sight.c
  mesh.c mesher.c object_looks.c objects.c occlusion_culling.c particles.c player_effects.c
  players.c shadows.c shallow_lava.c sunlight.c view.c
  # Seeing through what is in the way
  cutaway.c cutaway_cone.c cutaway_clipping.c cutaway_motion.c picking.c
  # What a team and a campaign add to that
  celebration.c gates.c gestures.c portals.c portraits.c senders.c signal_lamps.c solids.c
  wire_routes.c wires.c
  # What a builder sees
  edit_tracker.c editor_overlay.c free_camera.c overlay_layer.c overlay_marks.c palette_icons.c
  preview_mesher.c previews.c ribbons.c
  # Drawing it
  gpu.c renderer.c framebuffer.c terrain.c)
# These work through millions of pixels before the first frame.
set_source_files_properties(atlas.c mipmaps.c PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
# This runs for thousands of quads a frame, and the build for browsers otherwise favours size.
set_source_files_properties(occlusion_culling.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:MinSizeRel>:-O2>)
# Only the headers of cglm and stb are used.
target_include_directories(blupi_render SYSTEM PUBLIC ${CGLM_INCLUDE_DIRS} ${STB_INCLUDE_DIRS})
target_compile_definitions(blupi_render PUBLIC CGLM_FORCE_LEFT_HANDED)
target_link_libraries(blupi_render PUBLIC blupi_platform blupi_protocol blupi_gl m)
