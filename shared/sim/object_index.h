/* Finds the objects that can come near a point.
 *
 * Each axis is cut into slabs, and each slab has a bit for every object whose route passes near.
 * A point lies in three slabs, and the objects near it are the bits that all three have. Routes
 * never change, so nothing is updated in a tick, and objects come out in the world's order. */
#pragma once
#include "shared/sim/box.h"
#include "shared/sim/grid.h"
#include "shared/sim/object.h"

/* No object affects feet that are farther than this from its centre along any axis. */
enum { OBJECT_REACH = 2 * BLOCK };

enum { SLAB = 2 * BLOCK, SLABS = MAX_WORLD_SIDE * BLOCK / SLAB };

typedef struct ObjectIndex {
    uint64_t *bits; /* [axis][slab][word] */
    uint32_t words;
} ObjectIndex;

typedef struct ObjectSearch {
    const uint64_t *slabs[AXIS_COUNT];
    uint32_t words;
    uint32_t next_word;
    uint64_t found;
} ObjectSearch;

/* Where feet must be for an object to affect them, at any point of its route. */
Box object_surrounds(const Object *object);

void object_index_init(ObjectIndex *index, const Object *objects, uint32_t count);
void object_index_free(ObjectIndex *index);

/* The outermost slabs run on for ever. */
static inline int32_t slab_at(Axis axis, int32_t coordinate)
{
    const int32_t middle = axis == AXIS_Y ? 0 : SLABS / 2;
    return clamp_i32((coordinate + middle * SLAB) / SLAB, 0, SLABS - 1);
}

static inline uint64_t *slab_bits(const ObjectIndex *index, Axis axis, int32_t slab)
{
    return index->bits + ((size_t)axis * SLABS + (size_t)slab) * index->words;
}

static inline ObjectSearch object_search(const ObjectIndex *index, Vec3 point)
{
    return (ObjectSearch){
        .slabs = { slab_bits(index, AXIS_X, slab_at(AXIS_X, point.x)),
                   slab_bits(index, AXIS_Y, slab_at(AXIS_Y, point.y)),
                   slab_bits(index, AXIS_Z, slab_at(AXIS_Z, point.z)) },
        .words = index->words,
    };
}

static inline bool object_search_next(ObjectSearch *search, uint32_t *object)
{
    while (search->found == 0) {
        if (search->next_word == search->words) {
            return false;
        }
        const uint32_t word = search->next_word++;
        search->found =
            search->slabs[AXIS_X][word] & search->slabs[AXIS_Y][word] & search->slabs[AXIS_Z][word];
    }
    *object = 64 * (search->next_word - 1) + (uint32_t)__builtin_ctzll(search->found);
    search->found &= search->found - 1;
    return true;
}
