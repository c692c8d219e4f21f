/* Boxes along the axes. Touching a face is not overlapping it. */
#pragma once
#include "shared/sim/movement_profile.h"

typedef struct Box {
    Vec3 min, max;
} Box;

static inline Box box_around(Vec3 centre, Vec3 half)
{
    return (Box){ vec3_sub(centre, half), vec3_add(centre, half) };
}

static inline Box cube_around(Vec3 centre, int32_t half)
{
    return box_around(centre, vec3_of(half, half, half));
}

static inline Box box_grown(Box box, int32_t margin)
{
    const Vec3 by = vec3_of(margin, margin, margin);
    return (Box){ vec3_sub(box.min, by), vec3_add(box.max, by) };
}

static inline Box box_moved(Box box, Way way, int32_t distance)
{
    return (Box){ vec3_along(box.min, way, distance), vec3_along(box.max, way, distance) };
}

static inline Box body_box(Body body, Vec3 feet)
{
    return (Box){ vec3_add(feet, vec3_of(-body.half_width, 0, -body.half_width)),
                  vec3_add(feet, vec3_of(body.half_width, body.height, body.half_width)) };
}

/* The middle of the underside. */
static inline Vec3 box_feet(Box box)
{
    return vec3_of((box.min.x + box.max.x) / 2, box.min.y, (box.min.z + box.max.z) / 2);
}

static inline Vec3 body_centre(Body body, Vec3 feet)
{
    return vec3_add(feet, vec3_of(0, body.height / 2, 0));
}

/* The cells that a box overlaps. */
static inline CellRange box_cells(Box box)
{
    return (CellRange){ cell_at(box.min), cell_at(vec3_sub(box.max, vec3_of(1, 1, 1))) };
}

static inline bool boxes_overlap_on(Box a, Box b, Axis axis)
{
    return a.min.at[axis] < b.max.at[axis] && b.min.at[axis] < a.max.at[axis];
}

/* Whether one would meet the other if it moved far enough along an axis. */
static inline bool boxes_in_line(Box a, Box b, Axis axis)
{
    return boxes_overlap_on(a, b, (axis + 1) % AXIS_COUNT) &&
           boxes_overlap_on(a, b, (axis + 2) % AXIS_COUNT);
}

static inline bool boxes_overlap(Box a, Box b)
{
    return boxes_overlap_on(a, b, AXIS_X) && boxes_in_line(a, b, AXIS_X);
}

enum { NOT_IN_THE_WAY = INT32_MAX };

/* How far `from` can go that way before it is flush with `to`, or NOT_IN_THE_WAY. */
static inline int32_t box_gap(Box from, Way way, Box to)
{
    const Axis axis = way.axis;
    const int32_t gap =
        way.side > 0 ? to.min.at[axis] - from.max.at[axis] : from.min.at[axis] - to.max.at[axis];
    return gap >= 0 && boxes_in_line(from, to, axis) ? gap : NOT_IN_THE_WAY;
}
