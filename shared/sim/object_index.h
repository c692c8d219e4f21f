/* Finds the objects that can come near a point.
 *
 * Each axis is cut into slabs, and each slab has a bit for every object whose route passes near.
 * A point lies in three slabs, and the objects near it are the bits that all three have. Routes
 * never change, so nothing is updated in a tick, and objects come out in the world's order. */
#pragma once
#include "shared/sim/grid.h"
#include "shared/sim/object.h"

/* No object affects feet that are farther than this from its centre along any axis. */
enum { OBJECT_REACH = 2 * BLOCK };

enum { SLAB = 2 * BLOCK, SLABS = MAX_WORLD_SIDE * BLOCK / SLAB };

typedef struct ObjectIndex {
    uint64_t *bits; /* [axis][slab][word] */
    uint32_t words;
    bool decks[AXIS_COUNT][SLABS]; /* Whether any of a slab's objects is a deck. */
} ObjectIndex;

typedef struct ObjectSearch {
    const uint64_t *slabs[AXIS_COUNT];
    uint32_t words;
    uint32_t next_word;
    uint64_t found;
} ObjectSearch;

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

/* Decks are looked for twice in a tick, and in most places this saves the search. */
static inline bool deck_may_be_near(const ObjectIndex *index, Vec3 point)
{
    return index->decks[AXIS_X][slab_at(AXIS_X, point.x)] &&
           index->decks[AXIS_Z][slab_at(AXIS_Z, point.z)] &&
           index->decks[AXIS_Y][slab_at(AXIS_Y, point.y)];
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
