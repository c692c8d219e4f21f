/* The tiles and settings that Speedy Blupi and Galaxy Eggbert share, as ours. */
#pragma once
#include "shared/formats/foreign_context.h"

enum { ID_RAIL = 138, ID_OTHER_RAIL = 202, ID_HUB_DOOR = 182, ID_GOLD_DOOR = 183 };

/* The original's campaign opens these as levels are won. */
static inline bool original_is_hub_door(BlockId id)
{
    return id == ID_HUB_DOOR || id == ID_GOLD_DOOR;
}

/* The ids of the original's hanging bars are only props here, so those become our bar. */
static inline BlockId original_tile_block(BlockId tile)
{
    return tile == ID_RAIL || tile == ID_OTHER_RAIL ? ID_BAR : tile;
}

/* `counts` has the number of tiles with each id, and `doors` says what became of hub doors. */
void original_tiles_report(Foreign *foreign, const uint32_t counts[BLOCK_ID_COUNT], Lack doors);
/* Gives the world the region's backdrop and sky, and warns of the rest. */
void original_settings_apply(Foreign *foreign, uint32_t region, uint32_t music, uint32_t mission);
