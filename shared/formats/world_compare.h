/* What a copy of a world has lost. A writer need not list what its format cannot hold, and so
 * cannot forget anything: the file is read back and compared. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* Adds a line for each kind of difference. The order of the objects does not count. */
void world_compare(const World *original, const World *copy, Warnings *losses);
