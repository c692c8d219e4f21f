/* Tiles and settings of Speedy Blupi and Galaxy Eggbert that do less here than they do there. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

/* `counts` has the number of tiles with each id. */
void original_tiles_warn(const uint32_t counts[BLOCK_ID_COUNT], Warnings *warnings);
void original_settings_warn(uint32_t backdrop, uint32_t music, uint32_t mission,
                            Warnings *warnings);
