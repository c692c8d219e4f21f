/* Tiles and settings of Speedy Blupi and Galaxy Eggbert that do less here than they do there. */
#pragma once
#include "shared/formats/warnings.h"
#include "shared/sim/world.h"

enum { ID_HUB_DOOR = 182, ID_GOLD_DOOR = 183 };

/* The original's campaign opens these as levels are won. */
static inline bool original_is_hub_door(BlockId id)
{
    return id == ID_HUB_DOOR || id == ID_GOLD_DOOR;
}

/* Ids 138 and 202 are only props here, so the original's hanging bars become ours. */
static inline BlockId original_tile_block(BlockId tile)
{
    return tile == 138 || tile == 202 ? ID_BAR : tile;
}

/* `counts` has the number of tiles with each id, and `door_fate` says what became of hub doors. */
void original_tiles_warn(const uint32_t counts[BLOCK_ID_COUNT], const char *door_fate,
                         Warnings *warnings);
void original_settings_warn(uint32_t backdrop, uint32_t music, uint32_t mission,
                            Warnings *warnings);
