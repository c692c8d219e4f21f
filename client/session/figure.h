/* From the simulation's integers to the floats of an instant between two ticks. */
#pragma once
#include "shared/sim/units.h"

/* Adds, in blocks, the point `part` of the way from one to the other. */
static inline void figure_add_between(float position[AXIS_COUNT], Vec3 from, Vec3 to, float part)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        position[axis] +=
            ((float)from.at[axis] + (float)(to.at[axis] - from.at[axis]) * part) / BLOCK;
    }
}

/* In degrees, from 0 to 360, the short way round. */
static inline float figure_yaw_between(int32_t from, int32_t to, float part)
{
    const int32_t turn = wrap_i32(to - from + FULL_TURN / 2, FULL_TURN) - FULL_TURN / 2;
    return (float)wrap_i32(from + (int32_t)((float)turn * part), FULL_TURN) / DEGREE;
}
