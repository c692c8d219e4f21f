pkg_check_modules(CGLM REQUIRED cglm)
pkg_check_modules(STB REQUIRED stb)
# The system's own script comes first: another Python on the path may not have the module.
find_program(GLAD glad HINTS /usr/bin)
if(NOT GLAD)
  message(FATAL_ERROR "glad 2 is missing (Debian: python3-glad). -DBLUPI_CLIENT=OFF does without.")
endif()

# --reproducible uses the specification that glad ships with, and so needs no network.
set(glad_folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad_folder} c
  COMMENT "Generating the OpenGL 3.3 loader"
  VERBATIM)
add_library(blupi_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(blupi_glad SYSTEM PUBLIC ${glad_folder}/include)

add_library(blupi_render STATIC
  # The sky and the far land
  backdrop.c backdrop_buildings.c backdrop_heavens.c backdrop_looks.c backdrop_nature.c
  backdrop_panorama.c backdrop_silhouette.c
  # Pictures
  art.c atlas.c block_looks.c image.c sheet.c stb.c
  # What to draw, worked out without OpenGL
  billboards.c camera.c crowd_culling.c draw_list.c players.c dynamic_blocks.c mesh.c
  mesher.c
  bars.c bodies.c crates.c explosives.c figure_motion.c object_looks.c pools.c trappings.c
  objects.c particles.c shadows.c drawn_world.c line_of_sight.c sunlight.c view.c
  # Drawing it
  gpu.c renderer.c framebuffer.c terrain.c)
# Only the headers of cglm and stb are used.
target_include_directories(blupi_render SYSTEM PUBLIC ${CGLM_INCLUDE_DIRS} ${STB_INCLUDE_DIRS})
target_compile_definitions(blupi_render PUBLIC CGLM_FORCE_LEFT_HANDED)
target_link_libraries(blupi_render PUBLIC blupi_platform blupi_sim blupi_glad m)
