/* How far the eye can go or see, among the walls that are drawn. */
#pragma once
#include "client/render/coordinates.h"
#include "shared/sim/world_moment.h"

/* How far a cube with sides of 2 x `radius` can go along a unit `direction`, up to `limit`, without
 * entering a wall. One that starts inside a wall first goes on until it is out. */
float line_of_sight_reach(const Moment *moment, vec3s from, vec3s direction, float limit,
                          float radius);
/* Whether no wall stands between two points. Good enough for labels: it can miss a corner. */
bool line_of_sight_is_clear(const Moment *moment, vec3s from, vec3s to);
