/* Galaxy Eggbert's `.vwr` worlds: a cube of chunks, each a palette, packed indices and metadata. */
#pragma once
#include "shared/formats/foreign.h"

#define VWR_TAG "VWR1"

bool vwr_read(Foreign *foreign, Bytes file);
