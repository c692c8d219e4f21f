/* How a `.vox` file places a model. */
#pragma once
#include "shared/sim/units.h"

enum { VOX_MAX_OFFSET = 1 << 24 };

/* A turn or a mirroring, then a move: out[i] = sign[i] * in[source[i]] + offset[i]. */
typedef struct VoxTransform {
    Cell source;
    Cell sign;
    Cell offset;
} VoxTransform;

#define VOX_IDENTITY ((VoxTransform){ .source = cell_of(0, 1, 2), .sign = cell_of(1, 1, 1) })

static inline Cell vox_transform_apply(const VoxTransform *transform, Cell in)
{
    Cell out = transform->offset;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        out.at[axis] += transform->sign.at[axis] * in.at[transform->source.at[axis]];
    }
    return out;
}
