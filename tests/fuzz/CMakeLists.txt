# Each fuzz_NAME.c is one libFuzzer target, and corpus/NAME holds its seeds and all that it has ever
# found. Any build plays those as a test. With BLUPI_FUZZ, that test is a short seeded run instead.
add_custom_target(fuzzers)

function(blupi_fuzzer name)
  set(target fuzz_${name})
  set(corpus ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  add_executable(${target} ${target}.c)
  target_link_libraries(${target} PRIVATE blupi_dedicated blupi_editing blupi_lab)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/suites)
  add_dependencies(fuzzers ${target})
  if(BLUPI_FUZZ)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/found/${name})
    add_test(NAME fuzz.${name} COMMAND ${target} -seed=1 -max_total_time=3 -verbosity=0
                                       ${PROJECT_BINARY_DIR}/found/${name} ${corpus})
  else()
    target_link_libraries(${target} PRIVATE blupi_corpus_player)
    add_test(NAME fuzz.${name} COMMAND ${target} ${corpus})
  endif()
  set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz)
endfunction()

add_library(blupi_corpus_player STATIC corpus_player.c)
target_link_libraries(blupi_corpus_player PUBLIC blupi_platform)

foreach(name client_messages datagrams drafts replays server_messages text_files web
    world_download world_files)
  blupi_fuzzer(${name})
endforeach()
