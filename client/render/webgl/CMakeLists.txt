add_library(blupi_gl INTERFACE)
target_include_directories(blupi_gl INTERFACE .)
