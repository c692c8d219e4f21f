# The toolchain for Windows: MinGW-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(BLUPI_SYSTEM windows)
set(BLUPI_LIBRARY_FLAGS -O1) # Half the time of -O2 to compile, and none of them is on a hot path.

set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Windows 10, with a main of our own in place of SDL's.
set(CMAKE_C_FLAGS_INIT "-D_WIN32_WINNT=0x0A00 -DSDL_MAIN_HANDLED")
# The rarer system headers, and gcc's for AVX, would take longer to read than most files to compile.
string(APPEND CMAKE_C_FLAGS_INIT
  " -DWIN32_LEAN_AND_MEAN -D_X86INTRIN_H_INCLUDED -D_IMMINTRIN_H_INCLUDED")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608") # As much stack as Linux gives.
