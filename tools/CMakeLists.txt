add_subdirectory(tool)
add_subdirectory(art)
