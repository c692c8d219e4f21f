/* How far the eye can go or see, among the walls that are drawn. */
#pragma once
#include "client/render/mesh.h"
#include "shared/sim/world_moment.h"

/* How far a cube with sides of 2 x `radius` can go along a unit `direction`, up to `limit`, without
 * entering a wall. One that starts inside a wall first goes on until it is out. */
float line_of_sight_reach(const Moment *moment, vec3s from, vec3s direction, float limit,
                          float radius);
/* Whether no wall stands between two points. Good enough for labels: it can miss a corner. */
bool line_of_sight_is_clear(const Moment *moment, vec3s from, vec3s to);

/* These two give the share of the way from one point to another at which the line first meets
 * something, or 1 if it does not. A quad counts as its bounds. */
float line_of_sight_to_bounds(Bounds bounds, vec3s from, vec3s to);
float line_of_sight_to_mesh(const Mesh *mesh, vec3s from, vec3s to);

/* Visits every cell that a line passes through, in order. Places on the line are shares of the way
 * from its start to its end. */
typedef struct CellWalk {
    Cell cell;
    float entered; /* Where it came into that cell. More than 1 once it is past the end. */
    Cell step;
    vec3s crossings; /* Where it next goes into another layer along each axis, */
    vec3s spacing;   /* and how often. */
} CellWalk;

CellWalk cell_walk_start(vec3s from, vec3s to);
void cell_walk_next(CellWalk *walk);
