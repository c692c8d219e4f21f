/* All that it takes to put a frame in front of the player: window, art, renderer and canvas. */
#pragma once
#include "client/app/window.h"
#include "client/render/framebuffer.h"
#include "client/render/renderer.h"
#include "client/ui/canvas.h"

typedef struct Graphics {
    Window window;
    Art *art;
    Font *font;
    Gpu *gpu;
    Renderer *renderer;
    Framebuffer screen;
    Surface surface;
    Canvas canvas;
    Stopwatch driver; /* Runs while OpenGL draws. */
} Graphics;

/* `skin` may be NULL. The caller closes the display, even after a failure. */
bool graphics_open(Graphics *graphics, Extent size, const char *skin, Error *error);
/* Calls `before_unloading`, unless it is NULL, once only the window is left. */
void graphics_close(Graphics *graphics, void (*before_unloading)(void));

/* Brings `surface` up to date with the window's size. */
void graphics_measure(Graphics *graphics);
/* Call before showing the scenes of another source, whose worlds are numbered afresh. */
void graphics_forget(Graphics *graphics);
/* Each begins a frame, and leaves the canvas ready to draw over it. Edges are smoothed where the
 * machine has time for that, and always for a `photograph`. */
const DrawList *graphics_scene(Graphics *graphics, const Shot *shot, bool photograph);
void graphics_blank(Graphics *graphics);
void graphics_present(Graphics *graphics);
/* Saves the frame that has been drawn, but not yet presented. */
bool graphics_save(const Graphics *graphics, const char *path, Error *error);
