/* A picture of a whole world, drawn with no display. */
#pragma once
#include "client/render/image.h"
#include "shared/sim/world.h"

/* Objects and the spawn are drawn over everything, so that those indoors show too. Fails only if
 * the sprites are missing. On success the caller frees `picture`. */
bool preview_draw(const World *world, Image *picture, Error *error);
