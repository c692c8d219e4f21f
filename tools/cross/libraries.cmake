# The libraries for a system that has no packages of them, compiled from Debian's sources. Each has a
# recipe in libraries/, which names only the files that the game needs.
set(BLUPI_SOURCES ${PROJECT_SOURCE_DIR}/build/sources)
if(DEFINED ENV{BLUPI_SOURCES})
  set(BLUPI_SOURCES $ENV{BLUPI_SOURCES})
endif()
file(WRITE ${PROJECT_BINARY_DIR}/sources.txt "") # The folders used, for their notices.
set(BLUPI_CROSS ${CMAKE_CURRENT_LIST_DIR})

# Stands in for pkg-config, so that each folder asks for its libraries in one way on every system.
function(pkg_check_modules name)
  string(TOLOWER ${name} recipe)
  set(library cross_${recipe})
  set(generated ${PROJECT_BINARY_DIR}/generated/${recipe})
  if(NOT TARGET ${library})
    include(${BLUPI_CROSS}/libraries/${recipe}.cmake)
    add_library(PkgConfig::${name} ALIAS ${library})
  endif()
  get_target_property(folders ${library} INTERFACE_INCLUDE_DIRECTORIES)
  set(${name}_INCLUDE_DIRS ${folders} PARENT_SCOPE)
endfunction()

# The rest is for recipes, which make the target `library` and may write in the folder `generated`.

# Sets `source` to the folder of one of Debian's source packages, which is fetched if need be.
function(cross_fetch package)
  execute_process(COMMAND ${BLUPI_CROSS}/fetch.sh ${BLUPI_SOURCES} ${package} RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The source of ${package} is missing, for the reason above.")
  endif()
  file(APPEND ${PROJECT_BINARY_DIR}/sources.txt "${BLUPI_SOURCES}/${package}\n")
  set(source ${BLUPI_SOURCES}/${package} PARENT_SCOPE)
endfunction()

# Compiles the files that match the patterns, which are relative to `folder`.
function(cross_compile folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB files ${patterns})
  add_library(${library} STATIC EXCLUDE_FROM_ALL ${files})
  set_target_properties(${library} PROPERTIES C_EXTENSIONS ON)
  target_compile_options(${library} PRIVATE -w ${BLUPI_LIBRARY_FLAGS})
endfunction()

# For a library that is all headers, the installed ones serve any system. Only their own folder is
# linked to, which keeps the machine's libc out of reach.
function(cross_borrow_headers folder)
  find_path(${library}_parent ${folder}/${ARGN} PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY ${generated})
  file(CREATE_LINK ${${library}_parent}/${folder} ${generated}/${folder} SYMBOLIC)
  add_library(${library} INTERFACE)
  target_include_directories(${library} SYSTEM INTERFACE ${generated} ${generated}/${folder})
endfunction()
