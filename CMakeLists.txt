cmake_minimum_required(VERSION 3.18)
project(BlupiOnline VERSION 0.2.0 LANGUAGES C)

option(BLUPI_CLIENT "Build the graphical client, which needs SDL2 and OpenGL" ON)
option(BUILD_TESTING "Build the tests, which need Check" ON)
option(BLUPI_WERROR "Treat warnings as errors" OFF)
option(BLUPI_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BLUPI_FUZZ "Build the libFuzzer targets, which needs clang" OFF)
set(BLUPI_SAMPLES "" CACHE PATH "Folder of other games' levels, for the tests that read them")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The toolchain files in tools/cross name the other systems, for which only the client is built.
if(BLUPI_SYSTEM)
  include(tools/cross/libraries.cmake)
else()
  set(BLUPI_SYSTEM linux)
  find_package(PkgConfig REQUIRED)
endif()

if(BLUPI_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(BLUPI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# What all of our own code is compiled with. Generated and third-party code does without it.
add_library(blupi_flags INTERFACE)
target_include_directories(blupi_flags INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(blupi_flags INTERFACE
  -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes -Wmissing-prototypes
  -Wformat=2 -Wvla $<$<BOOL:${BLUPI_WERROR}>:-Werror>)
# Our whole-number constants are enums, which a newer clang would not have us multiply by a float.
target_compile_options(blupi_flags INTERFACE $<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)

# Code is strict C11, in which a call to the system does not compile, unless its folder adds this.
set(BLUPI_POSIX _XOPEN_SOURCE=700)

# Programs look for their assets in ../share/blupi, in the build folder as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/blupi SYMBOLIC)

add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)
if(BLUPI_SYSTEM STREQUAL linux)
  add_subdirectory(tools)
  add_subdirectory(tools/package)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
elseif(BLUPI_SYSTEM STREQUAL web)
  enable_testing()
  add_subdirectory(tests/sim/wasm)
elseif(BLUPI_SYSTEM STREQUAL windows)
  add_subdirectory(tools/package/windows)
  add_subdirectory(tests/windows/programs EXCLUDE_FROM_ALL)
endif()
