/* A box against what is solid: the blocks, and the crates. */
#pragma once
#include "shared/sim/box.h"
#include "shared/sim/mover_position.h"

static inline Box crate_box(const Moment *moment, const Mover *crate)
{
    return cube_around(mover_position(moment, crate), HALF_BLOCK);
}

static inline Box crate_home_box(const Mover *crate)
{
    return cube_around(crate->home, HALF_BLOCK);
}

/* Whether it is whole, and reaches in between two values of X. That rules out most crates, so one
 * body's search needs no index. */
static inline bool crate_is_near(const Moment *moment, const Mover *crate, int32_t from, int32_t to)
{
    const int32_t x = mover_coordinate(moment, crate, AXIS_X);
    return x > from - HALF_BLOCK && x < to + HALF_BLOCK && !mover_is_destroyed(moment, crate);
}

bool box_overlaps_blocks(const Moment *moment, Box box);
bool box_overlaps_crates(const Moment *moment, Box box);
bool box_overlaps_solid(const Moment *moment, Box box);

/* The last unit that is in the box, going that way. */
static inline int32_t box_leading_unit(const Box *box, Axis axis, int32_t distance)
{
    return distance > 0 ? box->max.at[axis] - 1 : box->min.at[axis];
}

/* The slow parts of the sweeps below. */
int32_t box_sweep_layers(const Moment *moment, const Box *box, Axis axis, int32_t distance);
int32_t box_sweep_down(const Moment *moment, const Box *box, int32_t distance);
int32_t box_sweep_crates(const Moment *moment, const Box *box, Axis axis, int32_t distance);

/* As box_sweep, through crates. */
static inline int32_t box_sweep_blocks(const Moment *moment, Box box, Axis axis, int32_t distance)
{
    const int32_t inside = box_leading_unit(&box, axis, distance);
    if (layer_at(axis, inside) == layer_at(axis, inside + distance)) {
        return distance;
    }
    return axis == AXIS_Y && distance < 0 ? box_sweep_down(moment, &box, distance)
                                          : box_sweep_layers(moment, &box, axis, distance);
}

/* How much of `distance` the box can go along an axis before it is flush with a solid. Every layer
 * on the way is tested, so no speed passes through a wall. What the box is already in is not, so a
 * block that reappears around a body lets it out. */
static inline int32_t box_sweep(const Moment *moment, Box box, Axis axis, int32_t distance)
{
    const int32_t free = box_sweep_blocks(moment, box, axis, distance);
    return moment->world->movers.of[MOVER_CRATE].count == 0 || free == 0
               ? free
               : box_sweep_crates(moment, &box, axis, free);
}

/* Whether a block or a crate is right under any of the box's last `length` that way. */
bool box_end_is_held(const Moment *moment, Box box, Way way, int32_t length);

/* The cells that a face is flush with, if it is on a grid plane. `side` is -1 or 1. */
static inline bool box_face_cells(Box box, Axis axis, int32_t side, CellRange *cells)
{
    const int32_t face = side > 0 ? box.max.at[axis] : box.min.at[axis];
    const int32_t layer = layer_at(axis, face);
    if (layer_start(axis, layer) != face) {
        return false;
    }
    *cells = box_cells(box);
    cells->first.at[axis] = cells->last.at[axis] = side > 0 ? layer : layer - 1;
    return true;
}
