#include "shared/sim/object_index.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"

void object_index_init(ObjectIndex *index, const Object *objects, uint32_t count)
{
    *index = (ObjectIndex){ .words = (count + 63) / 64 };
    index->bits = memory_new((size_t)AXIS_COUNT * SLABS * index->words, sizeof *index->bits);
    for (uint32_t i = 0; i < count; i++) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            const int32_t from = objects[i].route.from.at[axis];
            const int32_t to = objects[i].route.to.at[axis];
            const int32_t last = slab_at(axis, max_i32(from, to) + OBJECT_REACH);
            for (int32_t slab = slab_at(axis, min_i32(from, to) - OBJECT_REACH); slab <= last;
                 slab++) {
                slab_bits(index, axis, slab)[i / 64] |= UINT64_C(1) << i % 64;
                index->decks[axis][slab] |= OBJECT_RULES[objects[i].kind].deck;
            }
        }
    }
}

void object_index_free(ObjectIndex *index)
{
    free(index->bits);
    *index = (ObjectIndex){ 0 };
}
