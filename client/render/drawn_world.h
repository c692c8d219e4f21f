/* The world as it is seen, which is not quite the world as it is played: invisible walls are
 * nothing, a solid underside is a lawn, and a side-on world is cut open at the player's layer. */
#pragma once
#include "shared/sim/world_moment.h"

/* The layer of Z that players walk in, if the world is side-on. */
int32_t drawn_world_player_layer(const World *world);
/* Whether a cell is in front of that layer. */
bool drawn_world_cuts_away(const World *world, Cell cell);
BlockId drawn_world_block(const World *world, Cell cell);
/* Whether a cell is both drawn and solid. */
bool drawn_world_is_wall(const Moment *moment, Cell cell);
