/* A view of a backdrop, painted without OpenGL: the picture of a world that has no other. */
#pragma once
#include "client/render/image.h"
#include "shared/sim/world.h"

/* `name` chooses the way that it looks, so that worlds under one sky differ. The caller frees it.
 */
Image backdrop_thumbnail(Sky sky, uint8_t backdrop, const char *name, int32_t side);
