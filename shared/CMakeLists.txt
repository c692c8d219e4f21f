add_subdirectory(base)
add_subdirectory(sim)
add_subdirectory(formats)
add_subdirectory(net)
