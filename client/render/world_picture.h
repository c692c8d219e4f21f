/* Pictures of whole worlds, drawn with no display. Objects and the spawn are drawn over everything,
 * so that those indoors show too. The caller frees each. */
#pragma once
#include "client/render/sheet.h"
#include "shared/sim/world.h"

/* Borrowed. */
typedef struct PictureSheets {
    const Sheet *blocks, *objects, *blupi;
} PictureSheets;

/* Large, and as wide and high as the world needs. */
Image world_picture(const World *world, PictureSheets sheets);
/* Square. Of a world too large or too long for that, it shows the part round the spawn. */
Image world_picture_small(const World *world, PictureSheets sheets, int32_t side);
