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

/* Past the end it reads zeros, and is no longer sound. */
typedef struct BitReader {
    Bytes bytes;
    size_t used; /* Bits. */
    bool failed; /* For its user to set, and for a code that is too long. */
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

static inline bool bits_are_sound(const BitReader *reader)
{
    return !reader->failed && reader->used <= 8 * reader->bytes.size;
}

/* The next 57 bits, at least. */
static inline uint64_t bits_peek(const BitReader *reader)
{
    const size_t first = reader->used / 8;
    if (first + 8 <= reader->bytes.size) {
        return load_u64(reader->bytes.data + first) >> reader->used % 8;
    }
    uint64_t bits = 0;
    for (size_t at = first; at < reader->bytes.size; at++) {
        bits |= (uint64_t)reader->bytes.data[at] << 8 * (at - first);
    }
    return bits >> reader->used % 8;
}

/* At most 32. */
static inline uint32_t bits_get(BitReader *reader, uint32_t count)
{
    const uint64_t bits = bits_peek(reader);
    reader->used += count;
    return (uint32_t)(bits & ((UINT64_C(1) << count) - 1));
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
    const uint64_t bits = bits_peek(reader);
    const uint32_t zeros = (uint32_t)__builtin_ctzll(bits | UINT64_C(1) << (MAX_WIDTH + 1 - order));
    const uint32_t width = order + zeros;
    reader->failed |= width > MAX_WIDTH;
    reader->used += zeros + 1 + width;
    const uint32_t rest = (uint32_t)(bits >> (zeros + 1)) & ((1U << width) - 1);
    const int32_t folded = (int32_t)(rest + (1U << width) - (1U << order));
    return (folded / 2) ^ -(folded % 2);
}
