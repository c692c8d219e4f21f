/* How the view gets over a correction. Our player and what it pushes go alike, and so stay flush.
 */
#pragma once
#include <math.h>

#include "shared/base/nanos.h"
#include "shared/sim/units.h"

/* In blocks. A slide from farther would look worse than a cut. */
static inline bool easing_suits(float error)
{
    return fabsf(error) < 4;
}

/* The part of an error that remains. */
static inline float easing_left_after(Nanos elapsed)
{
    return expf(-(float)elapsed / (float)(100 * MILLISECOND));
}

static inline void easing_fade(float error[AXIS_COUNT], float left)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        error[axis] = fabsf(error[axis] * left) < 1e-4F ? 0 : error[axis] * left;
    }
}
