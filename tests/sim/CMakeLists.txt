add_library(blupi_test_play STATIC game.c melee.c play.c track.c)
target_link_libraries(blupi_test_play PUBLIC blupi_test_support m)

foreach(name assist bars blocks boosts comebacks contacts crates driving dynamite enemies hostile
    lifts lives mechanisms melee movement nearby objects overlap powers profiles restore rounds
    rules signals teamwork vehicles)
  blupi_test(${name} blupi_test_play)
endforeach()

# determinism.sh links this with four builds of the simulation.
add_library(blupi_tour_hash OBJECT tour_hash.c)
target_link_libraries(blupi_tour_hash PRIVATE blupi_formats)

# These two run compilers of their own, so a sanitized build would only repeat them.
if(BLUPI_SANITIZE)
  return()
endif()
add_test(NAME sim.determinism
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/determinism.sh ${CMAKE_CURRENT_BINARY_DIR}/determinism
          $<TARGET_OBJECTS:blupi_tour_hash> $<TARGET_FILE:blupi_formats> $<TARGET_FILE:blupi_base>
          $<TARGET_FILE:blupi_platform> ${UTF8PROC_LDFLAGS} ${ZLIB_LDFLAGS})
add_test(NAME sim.integers_only COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/integers_only.sh)
set_tests_properties(sim.determinism sim.integers_only PROPERTIES SKIP_RETURN_CODE 77)
