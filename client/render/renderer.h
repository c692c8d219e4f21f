/* Draws a scene: everything on the screen but the HUD. */
#pragma once
#include "client/render/draw_list.h"
#include "client/render/editor_overlay.h"
#include "client/render/gpu.h"

typedef struct Renderer Renderer;

typedef struct Shot {
    const Scene *scene;
    const View *view;
    double time;            /* Seconds, from any start. */
    float elapsed;          /* Since the last frame. */
    const Figure *subject;  /* Whom nothing may hide, or NULL. */
    const Overlay *overlay; /* NULL except while building. */
} Shot;

/* Borrows both. */
Renderer *renderer_create(Gpu *gpu, const Art *art);
void renderer_destroy(Renderer *renderer); /* Accepts NULL. */

/* The next shot does not follow from the last, so the difference is no landing or death. */
void renderer_cut(Renderer *renderer);
/* Works out what there is to draw. The result is valid as long as the shot is. */
const DrawList *renderer_gather(Renderer *renderer, const Shot *shot);
/* How many times it has meshed a chunk of the present world. */
uint32_t renderer_meshings(const Renderer *renderer);
/* Draws that on a cleared screen. */
void renderer_draw(Renderer *renderer, const Shot *shot);
