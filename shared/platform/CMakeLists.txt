find_package(Threads REQUIRED)

add_library(blupi_platform STATIC
  clock.c file.c log.c signals.c storage.c task.c)
target_link_libraries(blupi_platform PUBLIC blupi_base Threads::Threads)
set_source_files_properties(signals.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE) # For ppoll.
