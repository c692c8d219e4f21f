/* All that it takes to put a frame in front of the player: window, art, renderer and canvas. */
#pragma once
#include "client/app/window.h"
#include "client/render/framebuffer.h"
#include "client/render/renderer.h"
#include "client/ui/canvas.h"

typedef struct Display {
    Window window;
    Art *art;
    Font *font;
    Gpu *gpu;
    Renderer *renderer;
    Screen screen;
    Canvas canvas;
    Stopwatch driver; /* Runs while OpenGL draws. */
} Display;

/* `skin` may be NULL. The caller closes the display, even after a failure. */
bool display_open(Display *display, Extent size, const char *skin, Error *error);
/* Calls `before_unloading` once only the window is left. */
void display_close(Display *display, void (*before_unloading)(void));

/* Call before showing the scenes of another source, whose worlds are numbered afresh. */
void display_forget(Display *display);
/* Each begins a frame, and leaves the canvas ready to draw over it. Edges are smoothed where the
 * machine has time for that, and always for a `photograph`. */
const DrawList *display_scene(Display *display, const Shot *shot, bool photograph);
void display_blank(Display *display);
void display_present(Display *display);
/* Saves the frame that has been drawn, but not yet presented. */
bool display_save(const Display *display, const char *path, Error *error);
