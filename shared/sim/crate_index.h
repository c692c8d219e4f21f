/* Finds the crates next to a crate, so that the cost of a heap does not grow with its square.
 *
 * As in the object index, each axis is cut into slabs with a bit for each crate. But crates move,
 * so this one is made on the stack when it is needed, and its few slabs repeat through the world.
 */
#pragma once
#include "shared/sim/crate_set.h"
#include "shared/sim/mover_position.h"

enum { CRATE_SLAB_BITS = 13, CRATE_SLABS = 32 };

typedef struct CrateIndex {
    uint32_t words; /* In use. */
    CrateSet present;
    uint64_t bits[CRATE_WORDS][AXIS_COUNT][CRATE_SLABS]; /* Of those within a block of the slab. */
    Vec3 centres[MAX_CRATES];
} CrateIndex;

typedef struct CrateSearch {
    const CrateIndex *index;
    Vec3 point;
    uint32_t next_word;
    uint64_t found;
} CrateSearch;

/* With each crate that is not destroyed, where it is at this moment. */
void crate_index_init(CrateIndex *index, const Moment *moment);

static inline uint32_t crate_slab_at(int32_t coordinate)
{
    return ((uint32_t)coordinate >> CRATE_SLAB_BITS) % CRATE_SLABS;
}

/* Goes in order through the crates whose centres are within a block of the point on every axis. */
static inline CrateSearch crate_search(const CrateIndex *index, Vec3 point)
{
    return (CrateSearch){ .index = index, .point = point };
}

static inline bool crate_search_next(CrateSearch *search, uint32_t *number)
{
    const CrateIndex *index = search->index;
    const Vec3 point = search->point;
    Vec3 gap;
    do {
        while (search->found == 0) {
            if (search->next_word == index->words) {
                return false;
            }
            const uint32_t word = search->next_word++;
            search->found = index->present.words[word] &
                            index->bits[word][AXIS_X][crate_slab_at(point.x)] &
                            index->bits[word][AXIS_Y][crate_slab_at(point.y)] &
                            index->bits[word][AXIS_Z][crate_slab_at(point.z)];
        }
        *number = 64 * (search->next_word - 1) + (uint32_t)__builtin_ctzll(search->found);
        search->found &= search->found - 1;
        gap = vec3_sub(index->centres[*number], point);
    } while (abs(gap.y) > BLOCK || abs(gap.x) > BLOCK || abs(gap.z) > BLOCK);
    return true;
}
