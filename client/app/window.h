/* The window and its OpenGL 3.3 context. */
#pragma once
#include <SDL.h>

#include "client/render/view.h"
#include "shared/base/clock.h"
#include "shared/base/error.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool software; /* See screen_is_software. */
    Nanos next_frame;
} Window;

/* The caller closes the window, even after a failure. */
bool window_open(Window *window, Extent size, Error *error);
void window_close(Window *window);

/* In pixels, and never empty. */
Extent window_extent(const Window *window);
/* Shows the frame, and waits until it is time for the next. */
void window_present(Window *window);
