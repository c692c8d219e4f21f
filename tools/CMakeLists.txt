add_subdirectory(preview)
add_subdirectory(tool)
add_subdirectory(art)
