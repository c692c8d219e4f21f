/* Every sprite in one image, so that all can be sorted together and drawn in one call. From left to
 * right it holds the object sheet, Blupi's sheet, and two discs that are computed here. */
#pragma once
#include "client/render/art.h"
#include "client/render/mesh.h"

/* Halvings of the atlas that keep cells apart, given cells whose size in it is a multiple of 8. */
enum { ATLAS_MIP_LEVELS = 3 };

typedef enum { DISC_SHARP, DISC_SOFT, DISC_COUNT } Disc;

/* The caller frees it. */
Image atlas_build(const Art *art);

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
Patch atlas_disc(const Art *art, Disc disc);
