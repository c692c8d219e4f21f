/* From a view's floats to the simulation's integers. Whatever is out of range, or is no number,
 * becomes something that is. */
#pragma once
#include <math.h>

#include "shared/sim/units.h"

static inline int32_t units_of(float value, int32_t scale, int32_t limit)
{
    return (int32_t)lroundf(fminf(fmaxf(value * (float)scale, (float)-limit), (float)limit));
}

static inline Vec3 vec3_of_blocks(const float point[AXIS_COUNT])
{
    return vec3_of(units_of(point[AXIS_X], BLOCK, MAX_COORDINATE),
                   units_of(point[AXIS_Y], BLOCK, MAX_COORDINATE),
                   units_of(point[AXIS_Z], BLOCK, MAX_COORDINATE));
}

static inline int32_t yaw_of_degrees(float degrees)
{
    return wrap_i32(units_of(fmodf(degrees, 360), DEGREE, FULL_TURN), FULL_TURN);
}
