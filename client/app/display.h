/* All that it takes to put a frame in front of the player: window, art, camera, renderer and HUD.
 */
#pragma once
#include "client/app/window.h"
#include "client/render/camera.h"
#include "client/render/renderer.h"
#include "client/render/screen.h"
#include "client/ui/hud.h"

typedef struct Display {
    Window window;
    Art *art;
    Gpu *gpu;
    Renderer *renderer;
    Screen screen;
    Canvas canvas;
    Camera camera;
    Nanos last_frame;
} Display;

/* The caller closes the display, even after a failure. */
bool display_open(Display *display, Extent size, Error *error);
void display_close(Display *display);

/* Draws `hud.scene`, and fills in the HUD's `drawn` and `subject`. Edges are smoothed where the
 * machine has time for that, and always for a `photograph`. */
void display_scene(Display *display, Hud hud, bool photograph);
/* See loading_draw. */
void display_loading(Display *display, const char *activity, float progress, Nanos now);
/* Saves the frame that has been drawn, but not yet presented. */
bool display_save(const Display *display, const char *path, Error *error);
