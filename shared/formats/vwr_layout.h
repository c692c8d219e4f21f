/* What the reader and the writer of `.vwr` files agree on. */
#pragma once
#include "shared/sim/block.h"

#define VWR_CHUNK_TAG "VCH1"
#define VWR_METADATA_TAG "BMD1"

enum {
    VWR_VERSION = 2,
    VWR_HEADER_BYTES = 40,
    VWR_ENTRY_BYTES = 20,
    VWR_SIDE = 10, /* Of a chunk. */
    VWR_CELLS = VWR_SIDE * VWR_SIDE * VWR_SIDE,
    VWR_MAX_PALETTE = 256,
    VWR_VARIANT_BITS = 4, /* Below the id, in a palette's value. */
    VWR_METADATA_VERSION = 1,
    VWR_OBJECT_BYTES = 47,
    VWR_OLD_OBJECT_BYTES = 45, /* With no picture of its own. */

    /* The one flag of the header, of a table entry and of a chunk. */
    VWR_SAWS_HAVE_CELLS = 1,
    VWR_CHUNK_IS_EMPTY = 1,
    VWR_HAS_METADATA = 1,
};

typedef enum {
    VWR_OBJECT = 1,
    VWR_SWAP_AXES,
    VWR_BACKGROUND,
    VWR_HINT,
    VWR_TURNS,
    VWR_HIGH_SWITCH,
    VWR_STARTS,   /* Bit 1 + team, for each team that starts in the cell. */
    VWR_HEADINGS, /* Two bits for the spawn, and then two for each team. */
    VWR_RECORD_TYPE_COUNT,
} VwrRecordType;

/* The fans and winds along X that VWR_SWAP_AXES turns, and our blocks for the result. */
static const struct {
    BlockId along_x, along_z;
} VWR_SWAPS[] = { { 110, 3180 }, { 114, 3181 }, { 126, 3182 }, { 129, 3183 } };

static inline Cell vwr_cell_in_chunk(uint32_t index)
{
    const int32_t i = (int32_t)index;
    return cell_of(i % VWR_SIDE, i / VWR_SIDE % VWR_SIDE, i / (VWR_SIDE * VWR_SIDE));
}

static inline uint32_t vwr_index_bits(uint32_t palette_count)
{
    uint32_t bits = 1;
    while (1U << bits < palette_count) {
        bits++;
    }
    return bits;
}

/* Indices straddle bytes and words, and are padded to a whole word of 64 bits. */
static inline uint32_t vwr_packed_bytes(uint32_t bits)
{
    return (VWR_CELLS * bits + 63) / 64 * 8;
}

/* Headings 0 to 3 face -Z, -X, +Z and +X. */
static inline int32_t vwr_heading_yaw(int32_t heading)
{
    return (heading + 2) % 4 * (FULL_TURN / 4);
}
