cross_fetch(libsdl2)
set(folders . atomic audio audio/dummy cpuinfo events file haptic hidapi joystick libm locale misc
            power sensor sensor/dummy stdlib thread timer video video/dummy)
if(WIN32)
  list(APPEND folders audio/directsound audio/wasapi core/windows haptic/windows joystick/hidapi
                      joystick/windows loadso/windows locale/windows misc/windows thread/windows
                      timer/windows video/windows)
  set(files thread/generic/SDL_syscond.c)
else()
  list(APPEND folders audio/emscripten joystick/emscripten loadso/dlopen locale/emscripten
                      misc/emscripten thread/generic timer/unix video/emscripten)
  set(files)
endif()
list(TRANSFORM folders APPEND /*.c)
cross_compile(${source}/src ${folders} ${files} render/SDL_render.c)

target_include_directories(${library} SYSTEM PUBLIC ${source}/include)
target_include_directories(${library} PRIVATE ${source}/src/video/khronos)
target_compile_options(${library} PRIVATE -include ${BLUPI_CROSS}/libraries/sdl2_config.h)
if(WIN32)
  target_link_libraries(${library} PUBLIC
    dinput8 gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
endif()
