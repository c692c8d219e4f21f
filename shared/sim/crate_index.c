#include "shared/sim/crate_index.h"

#include <assert.h>
#include <string.h>

enum { SLAB_BITS = 13 };

static_assert(1 << SLAB_BITS >= BLOCK, "a neighbour is in the same slab, or in one beside it");

/* The slab `beside` on from the one that holds a coordinate. */
static uint32_t slab_of(int32_t coordinate, int32_t beside)
{
    return (((uint32_t)coordinate >> SLAB_BITS) + (uint32_t)beside) % CRATE_SLABS;
}

static uint64_t bit_of(uint32_t number)
{
    return UINT64_C(1) << number % 64;
}

void crate_index_init(CrateIndex *index, const Moment *moment)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    index->words = (crates->count + 63) / 64;
    memset(index->bits, 0, index->words * sizeof *index->bits);
    for (uint32_t i = 0; i < crates->count; i++) {
        const Vec3 centre = index->centres[i] = mover_position(moment, &crates->items[i]);
        if (!mover_is_destroyed(moment, &crates->items[i])) {
            index->bits[i / 64][AXIS_X][slab_of(centre.x, 0)] |= bit_of(i);
            index->bits[i / 64][AXIS_Y][slab_of(centre.y, 0)] |= bit_of(i);
            index->bits[i / 64][AXIS_Z][slab_of(centre.z, 0)] |= bit_of(i);
        }
    }
}

bool crate_index_has(const CrateIndex *index, uint32_t number)
{
    return index->bits[number / 64][AXIS_X][slab_of(index->centres[number].x, 0)] & bit_of(number);
}

void crate_index_remove(CrateIndex *index, uint32_t number)
{
    index->bits[number / 64][AXIS_X][slab_of(index->centres[number].x, 0)] &= ~bit_of(number);
}

static uint64_t around(const uint64_t slabs[CRATE_SLABS], int32_t coordinate)
{
    return slabs[slab_of(coordinate, -1)] | slabs[slab_of(coordinate, 0)] |
           slabs[slab_of(coordinate, 1)];
}

uint32_t crate_index_near(const CrateIndex *index, Vec3 centre, uint16_t numbers[MAX_CRATES])
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < index->words; word++) {
        uint64_t found = around(index->bits[word][AXIS_X], centre.x) &
                         around(index->bits[word][AXIS_Y], centre.y) &
                         around(index->bits[word][AXIS_Z], centre.z);
        for (; found != 0; found &= found - 1) {
            const uint32_t number = 64 * word + (uint32_t)__builtin_ctzll(found);
            const Vec3 gap = vec3_sub(index->centres[number], centre);
            if (abs(gap.x) <= BLOCK && abs(gap.y) <= BLOCK && abs(gap.z) <= BLOCK) {
                numbers[count++] = (uint16_t)number;
            }
        }
    }
    return count;
}
