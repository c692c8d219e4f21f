/* Where objects are on one tick, and how a mover's slots say so. */
#pragma once
#include "shared/sim/world_moment.h"

enum { MINE_SPEED = SPEED(31) }; /* On each axis. */

/* The centre of any object, with a route or without. Carried dynamite is at its home. */
Vec3 object_position(const Moment *moment, uint32_t object);

static inline const Mover *object_mover(const World *world, uint32_t object)
{
    return &world->movers.all[world->movers.by_object[object]];
}

/* `which` is an Axis, or MOVER_STATE. */
static inline Slot mover_slot(const Mover *mover, uint32_t which)
{
    return (Slot)(mover->first_slot + which);
}

static inline int32_t mover_value(const Moment *moment, const Mover *mover, uint32_t which)
{
    return moment->progress->values[mover_slot(mover, which)];
}

/* A crate's slots, and dynamite's, are plain offsets. Clamped, as a server or a file gave them. */
static inline int32_t mover_coordinate(const Moment *moment, const Mover *mover, Axis axis)
{
    return mover->home.at[axis] +
           clamp_i32(mover_value(moment, mover, axis), -MAX_COORDINATE, MAX_COORDINATE);
}

static inline Vec3 mover_position(const Moment *moment, const Mover *mover)
{
    return vec3_of(mover_coordinate(moment, mover, AXIS_X), mover_coordinate(moment, mover, AXIS_Y),
                   mover_coordinate(moment, mover, AXIS_Z));
}

static inline bool mover_is_displaced(const Moment *moment, const Mover *mover)
{
    return !vec3_equal(mover_position(moment, mover), mover->home);
}

static inline bool mover_is_destroyed(const Moment *moment, const Mover *mover)
{
    return moment->progress->values[object_slot(mover->object)] != 0;
}

/* Each of a homing mine's slots is a line through time instead. It is written only when the mine
 * changes its way along that axis, and so a chase costs no bytes in between. */
Vec3 mine_position(const Moment *moment, const Mover *mine);
/* The value with which the mine goes on from where it is. `way` is -1, 0 or 1. */
int32_t mine_line(const Moment *moment, const Mover *mine, Axis axis, int32_t way);
