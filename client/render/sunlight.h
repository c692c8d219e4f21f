/* Which cells the sun reaches. Its rays all have one slant, so the shadows of a whole world are a
 * height map: for each ray, the height of the first cube that it meets. */
#pragma once
#include "client/render/art.h"
#include "shared/sim/world.h"

typedef struct Sunlight {
    int16_t *heights; /* Owned. NULL if nothing casts shadows. */
    Cell origin;
    int32_t width, depth;
} Sunlight;

void sunlight_init(Sunlight *sunlight, const World *world, const Art *art);
void sunlight_free(Sunlight *sunlight);
bool sunlight_reaches(const Sunlight *sunlight, Cell cell);

/* Heights on a ray, from `low` up to but not including `high`. */
typedef struct SunSpan {
    int32_t low, high;
} SunSpan;

/* Cells are in storage coordinates for these two. */
/* To be called for each cell that has changed. Returns where its ray went into or out of shade. */
SunSpan sunlight_follow(Sunlight *sunlight, const World *world, const Art *art, Cell stored);
/* The cell at another height of the same ray. */
Cell sunlight_along(Cell stored, int32_t height);

/* The light that a sky sheds: white by day, warm at dusk, and dim at night but never dark. */
Colour sunlight_colour(Sky sky);
