# The toolchain for Windows: MinGW-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(BLUPI_SYSTEM windows)
set(BLUPI_LIBRARY_FLAGS -O1) # Half the time of -O2 to compile, and none of them is on a hot path.

set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
