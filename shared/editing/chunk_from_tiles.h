/* One chunk of a world, put together from the tiles that it overlaps. */
#pragma once
#include "shared/editing/history.h"

/* The world gives its bounds and gates. The result is uniform if it can be. If not, its cells are
 * `room`, with air in those beyond the world's edge. */
Chunk chunk_from_tiles(const History *history, const World *world, uint32_t index,
                       BlockId room[CHUNK_CELLS]);
