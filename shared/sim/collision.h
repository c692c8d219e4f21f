/* A box against the blocks. Touching a face is not overlapping it. */
#pragma once
#include "shared/sim/moment.h"

typedef struct Box {
    Vec3 min, max;
} Box;

static inline Box body_box(const Profile *profile, Vec3 feet)
{
    const int32_t half = profile->half_width;
    return (Box){ vec3_add(feet, vec3_of(-half, 0, -half)),
                  vec3_add(feet, vec3_of(half, profile->height, half)) };
}

static inline Vec3 body_centre(const Profile *profile, Vec3 feet)
{
    return vec3_add(feet, vec3_of(0, profile->height / 2, 0));
}

/* The cells that a box overlaps. */
static inline CellRange box_cells(Box box)
{
    return (CellRange){ cell_at(box.min), cell_at(vec3_sub(box.max, vec3_of(1, 1, 1))) };
}

bool box_overlaps_solid(const Moment *moment, Box box);

/* The last unit that is in the box, going that way. */
static inline int32_t box_leading_unit(const Box *box, Axis axis, int32_t distance)
{
    return distance > 0 ? box->max.at[axis] - 1 : box->min.at[axis];
}

/* The part of box_sweep that looks at blocks. */
int32_t box_sweep_layers(const Moment *moment, const Box *box, Axis axis, int32_t distance);

/* How much of `distance` the box can go along an axis before it is flush with a solid. Every layer
 * on the way is tested, so no speed passes through a wall. Cells that the box is already in are
 * not, so a block that reappears around a body lets it out. */
static inline int32_t box_sweep(const Moment *moment, Box box, Axis axis, int32_t distance)
{
    const int32_t inside = box_leading_unit(&box, axis, distance);
    return layer_at(axis, inside) == layer_at(axis, inside + distance)
               ? distance
               : box_sweep_layers(moment, &box, axis, distance);
}

/* The cells that a face is flush with, if it is on a grid plane. `side` is -1 or 1. */
bool box_face_cells(Box box, Axis axis, int32_t side, CellRange *cells);
