/* Turns a world's objects and starts into the records of a `.vwr` file. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/formats/vwr_layout.h"
#include "shared/sim/world.h"

typedef struct VwrRecord {
    uint32_t chunk; /* In the order of the file's table. */
    uint32_t index; /* Of the cell in the chunk. */
    VwrRecordType type;
    uint32_t serial; /* Makes the sort stable. */
    uint8_t payload[VWR_OBJECT_BYTES];
} VwrRecord;

typedef struct VwrRecords {
    int32_t chunks_per_axis;
    VwrRecord *items; /* The caller frees this. */
    uint32_t count;
} VwrRecords;

/* In the order of their chunks, and at most one of a type in a cell, as the format asks. */
VwrRecords vwr_records_list(const World *world, int32_t chunks_per_axis);
void vwr_record_write(const VwrRecord *record, Buffer *out);

/* The gameplay cell that a file of this size stores first. */
static inline Cell vwr_origin(int32_t chunks_per_axis)
{
    return cell_of(-chunks_per_axis * VWR_SIDE / 2, 0, -chunks_per_axis * VWR_SIDE / 2);
}

/* Appends a little-endian field of `size` bytes. */
static inline void vwr_put(Buffer *out, uint64_t value, size_t size)
{
    uint8_t *field = buffer_extend(out, size);
    for (size_t i = 0; i < size; i++) {
        field[i] = (uint8_t)(value >> 8 * i);
    }
}
