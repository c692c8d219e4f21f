/* Players and their things, flat on the screen, for menus and the HUD. Each adds quads of the atlas
 * to a mesh, in pixels from the top left. */
#pragma once
#include "client/render/art.h"
#include "client/render/mesh.h"

/* The first frame of a clip of the object sheet, with its blue parts in `dye`. */
void portrait_add_icon(Mesh *mesh, const Art *art, const Clip *clip, vec2s middle, float size,
                       Colour dye);

typedef struct Portrait {
    vec2s feet;
    float height; /* Of Blupi. The tallest hat adds half as much again. */
    Colour dye;
    Hat hat;
    float turn;  /* As for clip_frame: at 180 he faces us. */
    double time; /* Seconds, by which he breathes. */
} Portrait;

void portrait_add(Mesh *mesh, const Art *art, Portrait portrait);
