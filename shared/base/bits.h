/* Strings of bits, lowest first. */
#pragma once
#include <stdbool.h>

#include "shared/base/bytes.h"

enum { MAX_BITS_PUT = 56, BITS_SLACK = 8 };

/* The caller makes sure of room, and of BITS_SLACK bytes more: nothing is checked. */
typedef struct BitWriter {
    uint8_t *bytes;
    size_t used;      /* Whole bytes so far. */
    uint64_t pending; /* The bits of the next byte. */
    uint32_t pending_count;
} BitWriter;

/* Past the end it reads zeros, and `failed` is set. */
typedef struct BitReader {
    Bytes bytes;
    size_t used;
    uint64_t pending;
    uint32_t pending_count;
    bool failed;
} BitReader;

static inline size_t bits_written(const BitWriter *writer)
{
    return 8 * writer->used + writer->pending_count;
}

/* `value` must fit in `count` bits. Storing every time costs less than a branch that cannot be
 * predicted. */
static inline void bits_put(BitWriter *writer, uint64_t value, uint32_t count)
{
    const uint64_t pending = writer->pending | value << writer->pending_count;
    const uint32_t total = writer->pending_count + count;
    store_u64(writer->bytes + writer->used, pending);
    writer->used += total / 8;
    writer->pending = pending >> (total / 8 * 8);
    writer->pending_count = total % 8;
}

/* Padded with zeros to a whole byte. */
static inline Bytes bits_finish(const BitWriter *writer)
{
    return (Bytes){ writer->bytes, (bits_written(writer) + 7) / 8 };
}

/* At most 32. */
static inline uint32_t bits_get(BitReader *reader, uint32_t count)
{
    for (; reader->pending_count < count; reader->pending_count += 8) {
        if (reader->used < reader->bytes.size) {
            reader->pending |= (uint64_t)reader->bytes.data[reader->used++]
                               << reader->pending_count;
        } else {
            reader->failed = true;
        }
    }
    const uint32_t value = (uint32_t)(reader->pending & ((UINT64_C(1) << count) - 1));
    reader->pending >>= count;
    reader->pending_count -= count;
    return value;
}

/* An exponential Golomb code for a signed number below 2^20: `order` + 1 bits for the 2^order
 * numbers nearest 0, and two more for each doubling. */
static inline void bits_put_signed(BitWriter *writer, int32_t value, uint32_t order)
{
    const uint32_t folded = (uint32_t)(value < 0 ? -2 * value - 1 : 2 * value) + (1U << order);
    const uint32_t width = 31 - (uint32_t)__builtin_clz(folded);
    bits_put(writer, 1U << (width - order), width - order + 1);
    bits_put(writer, folded - (1U << width), width);
}

static inline int32_t bits_get_signed(BitReader *reader, uint32_t order)
{
    enum { MAX_WIDTH = 22 };
    uint32_t width = order;
    while (!bits_get(reader, 1)) {
        if (++width > MAX_WIDTH) {
            reader->failed = true;
            return 0;
        }
    }
    const int32_t folded = (int32_t)(bits_get(reader, width) + (1U << width) - (1U << order));
    return folded % 2 ? -(folded + 1) / 2 : folded / 2;
}
