/* Every sprite in one image, so that all can be sorted together and drawn in one call. From left to
 * right it holds the object sheet, Blupi's sheet, and two discs that are computed here. */
#pragma once
#include "client/render/art.h"
#include "client/render/mesh.h"
#include "client/render/mipmaps.h"

/* As many mipmaps as keep cells apart, given cells whose size in it is a multiple of 8. */
enum { ATLAS_LEVELS = 4, ATLAS_STRIPS = 4 };

typedef enum { DISC_SHARP, DISC_SOFT, DISC_COUNT } DiscEdge;

/* A part of the atlas that begins at its top. */
typedef struct AtlasStrip {
    int32_t left; /* In pixels of level 0. */
    int32_t first_level;
    Mipmaps mipmaps;
} AtlasStrip;

/* It is only put together on the graphics card, as a copy of 70 MB is slow to make. All zero is
 * none. */
typedef struct Atlas {
    int32_t width, height;
    AtlasStrip strips[ATLAS_STRIPS];
    Image doubled_blupi, discs; /* Owned. The other strips borrow from the art. */
} Atlas;

/* Needs no OpenGL, so any thread may call it. */
Atlas atlas_build(const Art *art);
void atlas_free(Atlas *atlas);

/* `sheet` is the art's object sheet or Blupi's. */
Patch atlas_frame(const Art *art, const Sheet *sheet, Frame frame);
/* Gives whatever is blue in a quad of the atlas another colour. */
static inline void quad_dye(Quad *quad, Colour dye)
{
    for (int32_t i = 0; i < 4; i++) {
        quad->corners[i].accent = dye;
    }
}
/* White, and touching the patch's edges. */
Patch atlas_disc(const Art *art, DiscEdge edge);
