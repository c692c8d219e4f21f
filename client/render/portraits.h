/* A player, flat on the screen, for menus and the HUD: quads of the atlas, in pixels from the top
 * left. */
#pragma once
#include "client/render/art.h"
#include "client/render/mesh.h"

typedef struct Portrait {
    vec2s feet;
    float height; /* Of Blupi. The tallest hat adds half as much again. */
    Colour dye;
    Hat hat;
    float turn;  /* As for clip_frame: at 180 he faces us. */
    double time; /* Seconds, by which he breathes. */
} Portrait;

void portrait_add(Mesh *mesh, const Art *art, Portrait portrait);
