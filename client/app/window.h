/* The window and its OpenGL context. */
#pragma once
#include <SDL.h>

#include "client/render/view.h"
#include "shared/base/error.h"
#include "shared/base/nanos.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool software; /* See framebuffer_is_software. */
    bool vsync;
    Nanos next_frame;
    SDL_Rect candidates;
} Window;

/* The caller closes the window, even after a failure. */
bool window_open(Window *window, Extent size, Error *error);
void window_close(Window *window);

/* In pixels, and never empty. */
Extent window_extent(const Window *window);
/* The same in the mouse's units. */
Extent window_size(const Window *window);
/* Minimised, or put away by other means. */
bool window_is_hidden(const Window *window);

void window_set_mode(Window *window, bool fullscreen, bool vsync);
/* Hides the pointer and keeps it in the window, so that only its motion counts. */
void window_hold_mouse(bool held);
/* Where an input method lists its choices, in the mouse's units. Empty while nothing is typed. */
void window_place_candidates(Window *window, SDL_Rect beside);

void window_present(Window *window);
/* Moves `next_frame` on, at the end of a frame. */
void window_plan_next_frame(Window *window, Nanos now);

/* window_open leaves these two to the system. Like window_set_mode and window_hold_mouse, they are
 * in desktop_window.c for Linux and Windows, and in client/web for a browser. */

/* Says which OpenGL the window is to be for. */
void window_choose_opengl(void);
/* Makes the context, loads its functions, and sets `software`. Fails if the window did not open. */
bool window_start_opengl(Window *window, Error *error);
