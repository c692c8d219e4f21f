# The toolchain for browsers. emcc links, but its clang is called directly to compile, as starting
# emcc takes longer than most files do.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(BLUPI_SYSTEM web)
set(BLUPI_LIBRARY_FLAGS -Os)

if(NOT CMAKE_C_COMPILER)
  find_program(EMCC emcc REQUIRED)
  execute_process(COMMAND ${EMCC} --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
  # Without its own headers for SDL.
  string(REGEX REPLACE "-Xclang -iwithsysroot/include/(SDL|fakesdl) " "" CMAKE_C_FLAGS_INIT "${flags}")

  # With -v it shows the command that it would run.
  execute_process(COMMAND ${EMCC} -v -E -x c /dev/null OUTPUT_QUIET ERROR_VARIABLE command)
  string(REGEX MATCH "\"([^\"]+)\" -cc1" found "${command}")
  set(CMAKE_C_COMPILER ${CMAKE_MATCH_1})
endif()
set(CMAKE_EXE_LINKER_FLAGS_INIT -sTOTAL_STACK=5MB) # From Emscripten 3.1.27 on, it is 64 KB unasked.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_LINK_EXECUTABLE "emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
