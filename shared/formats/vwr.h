/* Galaxy Eggbert's `.vwr` worlds: a cube of chunks, each a palette, packed indices and metadata. */
#pragma once
#include "shared/formats/foreign_context.h"

#define VWR_TAG "VWR1"

bool vwr_read(Foreign *foreign, Bytes file);
/* Writes as much of a world as the format holds; world_compare says what that leaves out. Fails
 * only if the blocks do not fit. */
bool vwr_write(const World *world, Buffer *out, Error *error);
