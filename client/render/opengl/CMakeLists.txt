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
add_library(blupi_gl STATIC ${glad_folder}/src/gl.c)
target_include_directories(blupi_gl SYSTEM PUBLIC ${glad_folder}/include)
target_include_directories(blupi_gl INTERFACE .)
