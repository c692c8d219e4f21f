#include "shared/sim/object_index.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/grid.h"

enum { SLAB = 2 * BLOCK, SLABS = MAX_WORLD_SIDE * BLOCK / SLAB };

/* The outermost slabs run on for ever. */
static int32_t slab_at(Axis axis, int32_t coordinate)
{
    const int32_t middle = axis == AXIS_Y ? 0 : SLABS / 2;
    return clamp_i32((coordinate + middle * SLAB) / SLAB, 0, SLABS - 1);
}

static uint64_t *slab_bits(const ObjectIndex *index, Axis axis, int32_t slab)
{
    return index->bits + ((size_t)axis * SLABS + (size_t)slab) * index->words;
}

void object_index_init(ObjectIndex *index, const Object *objects, uint32_t count)
{
    index->words = (count + 63) / 64;
    index->bits = memory_new((size_t)AXIS_COUNT * SLABS * index->words, sizeof *index->bits);
    for (uint32_t i = 0; i < count; i++) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            const int32_t from = objects[i].route.from.at[axis];
            const int32_t to = objects[i].route.to.at[axis];
            const int32_t last = slab_at(axis, max_i32(from, to) + OBJECT_REACH);
            for (int32_t slab = slab_at(axis, min_i32(from, to) - OBJECT_REACH); slab <= last;
                 slab++) {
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

ObjectSearch object_search(const ObjectIndex *index, Vec3 point)
{
    ObjectSearch search = { .words = index->words };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        search.slabs[axis] = slab_bits(index, axis, slab_at(axis, point.at[axis]));
    }
    return search;
}
