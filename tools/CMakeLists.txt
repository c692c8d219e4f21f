add_compile_definitions(${BLUPI_POSIX})
add_subdirectory(preview)
add_subdirectory(tool)
add_subdirectory(art)
