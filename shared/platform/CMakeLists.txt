# The headers here are the interface. Each system has a folder that implements them.
add_library(blupi_platform STATIC file.c lines_file.c log.c storage.c task.c worker.c)
target_link_libraries(blupi_platform PUBLIC blupi_base)
set_source_files_properties(log.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L) # gmtime_r.

# Emscripten's files, which are in memory, answer to the same calls as Linux's.
set(posix_files linux/durable_file.c linux/file.c linux/folder.c linux/storage.c)
if(BLUPI_SYSTEM STREQUAL linux)
  find_package(Threads REQUIRED)
  target_link_libraries(blupi_platform PUBLIC Threads::Threads)
  set(system_sources ${posix_files} worker_thread.c
    linux/malloc_tuning.c linux/clock.c linux/program.c linux/signals.c linux/thread.c)
elseif(BLUPI_SYSTEM STREQUAL web)
  set(system_sources ${posix_files} web/clock.c web/program.c web/thread.c web/worker_timer.c)
else() # Only what the client uses.
  set(system_sources worker_thread.c windows/clock.c windows/durable_file.c windows/file.c
    windows/folder.c windows/storage.c windows/system.c windows/thread.c)
endif()
target_sources(blupi_platform PRIVATE ${system_sources})
set_source_files_properties(${system_sources} PROPERTIES COMPILE_DEFINITIONS ${BLUPI_POSIX})
set_source_files_properties(linux/signals.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # For ppoll.
