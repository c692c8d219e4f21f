# The headers here are the interface. Each system has a folder that implements them.
find_package(Threads REQUIRED)

set(linux_sources
  linux/allocator.c linux/clock.c linux/file.c linux/folder.c linux/signals.c linux/storage.c
  linux/thread.c)
add_library(blupi_platform STATIC
  file.c lines_file.c log.c storage.c task.c worker.c ${linux_sources})
target_link_libraries(blupi_platform PUBLIC blupi_base Threads::Threads)
set_source_files_properties(${linux_sources} PROPERTIES COMPILE_DEFINITIONS ${BLUPI_POSIX})
set_source_files_properties(linux/signals.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # For ppoll.
set_source_files_properties(log.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L) # gmtime_r.
