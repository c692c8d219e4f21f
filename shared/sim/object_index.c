#include "shared/sim/object_index.h"

#include <stdlib.h>

#include "shared/base/memory.h"

Box object_surrounds(const Object *object)
{
    Box route;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        route.min.at[axis] = min_i32(object->route.from.at[axis], object->route.to.at[axis]);
        route.max.at[axis] = max_i32(object->route.from.at[axis], object->route.to.at[axis]);
    }
    return box_grown(route, OBJECT_REACH);
}

void object_index_init(ObjectIndex *index, const Object *objects, uint32_t count)
{
    *index = (ObjectIndex){ .words = (count + 63) / 64 };
    index->bits = memory_new((size_t)AXIS_COUNT * SLABS * index->words, sizeof *index->bits);
    for (uint32_t i = 0; i < count; i++) {
        const Box surrounds = object_surrounds(&objects[i]);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            const int32_t last = slab_at(axis, surrounds.max.at[axis]);
            for (int32_t slab = slab_at(axis, surrounds.min.at[axis]); slab <= last; slab++) {
                slab_bits(index, axis, slab)[i / 64] |= UINT64_C(1) << i % 64;
            }
        }
    }
}

void object_index_free(ObjectIndex *index)
{
    free(index->bits);
    *index = (ObjectIndex){ 0 };
}
