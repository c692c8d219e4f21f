#include "shared/sim/crate_index.h"

#include <assert.h>
#include <string.h>

static_assert(1 << CRATE_SLAB_BITS >= BLOCK, "three points a block apart miss no slab between");

static inline void mark(uint64_t slabs[CRATE_SLABS], int32_t coordinate, uint64_t bit)
{
    slabs[crate_slab_at(coordinate - BLOCK)] |= bit;
    slabs[crate_slab_at(coordinate)] |= bit;
    slabs[crate_slab_at(coordinate + BLOCK)] |= bit;
}

void crate_index_init(CrateIndex *index, const Moment *moment)
{
    const MoverList *crates = &moment->world->movers.of[MOVER_CRATE];
    index->words = (crates->count + 63) / 64;
    index->present = (CrateSet){ { 0 } };
    memset(index->bits, 0, index->words * sizeof *index->bits);
    for (uint32_t i = 0; i < crates->count; i++) {
        const Vec3 centre = index->centres[i] = mover_position(moment, &crates->items[i]);
        const uint64_t bit = UINT64_C(1) << i % 64;
        index->present.words[i / 64] |= mover_is_destroyed(moment, &crates->items[i]) ? 0 : bit;
        mark(index->bits[i / 64][AXIS_X], centre.x, bit);
        mark(index->bits[i / 64][AXIS_Y], centre.y, bit);
        mark(index->bits[i / 64][AXIS_Z], centre.z, bit);
    }
}
