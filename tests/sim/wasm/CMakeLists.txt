# The very objects that the browser gets, run by Node.
add_executable(tour_hash ../tour_hash.c)
set_target_properties(tour_hash PROPERTIES SUFFIX .js)
target_link_libraries(tour_hash PRIVATE blupi_formats)
target_link_options(tour_hash PRIVATE
  -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)

add_test(NAME sim.wasm
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/../check_tours.sh node $<TARGET_FILE:tour_hash>)
