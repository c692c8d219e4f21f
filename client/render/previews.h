/* An overlay's previews: what is about to be placed, pasted or removed, and Blupi at the spawn. */
#pragma once
#include "client/render/draw_list.h"
#include "client/render/editor_overlay.h"

/* All zero is none. It owns its meshes, which are kept for as long as they stay true. */
typedef struct Previews {
    Mesh painted;
    Buffer painted_from; /* The overlay's blocks, as they were. */
    Mesh pasted;         /* Before the paste's offset. */
    const World *pasted_from;
    uint32_t pasted_serial;
    Mesh cubes; /* Of objects. */
} Previews;

/* Sprites go into the list. `edited` is whether the world has changed since the last frame. */
void previews_gather(Previews *previews, DrawList *list, const Overlay *overlay, const World *world,
                     bool edited);
void previews_free(Previews *previews);
