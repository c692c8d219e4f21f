/* The world as it is seen, which is not quite the world as it is played: invisible walls are
 * nothing, a solid underside is a lawn, and a side-on world is cut open at the player's layer. */
#pragma once
#include "client/render/coordinates.h"
#include "shared/sim/moment.h"

/* The layer of Z that players walk in, if the world is side-on. */
int32_t sight_player_layer(const World *world);
BlockId sight_block(const World *world, Cell cell);
/* Whether a cell is both drawn and solid. */
bool sight_is_wall(const Moment *moment, Cell cell);

/* How far a cube with sides of 2 x `radius` can go along a unit `direction`, up to `limit`, without
 * entering a wall. One that starts inside a wall first goes on until it is out. */
float sight_reach(const Moment *moment, vec3s from, vec3s direction, float limit, float radius);
/* Whether no wall stands between two points. Good enough for labels: it can miss a corner. */
bool sight_is_clear(const Moment *moment, vec3s from, vec3s to);
