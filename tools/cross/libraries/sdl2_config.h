/* Read before each file of SDL: its own settings for the system, less what the game never uses. */
#pragma once
#define SDL_LEAN_AND_MEAN 1 /* No blitters, which are half of its size. */
#define SDL_RENDER_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_dynapi_h_ /* No table of every function, which would keep them all in the program. */
#define SDL_DYNAMIC_API 0
#define DECLSPEC

#include <SDL_config.h>

#undef HAVE_WINDOWS_GAMING_INPUT_H /* Which not every MinGW has. */
#undef SDL_AUDIO_DRIVER_DISK
#undef SDL_AUDIO_DRIVER_WINMM
#undef SDL_JOYSTICK_VIRTUAL
#undef SDL_JOYSTICK_WGI
#undef SDL_SENSOR_WINDOWS
#undef SDL_VIDEO_VULKAN
#define SDL_SENSOR_DUMMY 1
