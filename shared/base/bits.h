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

/* Returns the flag, for what is written next to depend on. */
static inline bool bits_put_flag(BitWriter *writer, bool flag)
{
    bits_put(writer, flag, 1);
    return flag;
}

/* The first `count` bits of what another writer has written. */
static inline void bits_append(BitWriter *writer, const uint8_t *bytes, size_t count)
{
    for (; count > MAX_BITS_PUT; count -= MAX_BITS_PUT, bytes += MAX_BITS_PUT / 8) {
        bits_put(writer, load_u64(bytes) & ((UINT64_C(1) << MAX_BITS_PUT) - 1), MAX_BITS_PUT);
    }
    bits_put(writer, load_u64(bytes) & ((UINT64_C(1) << count) - 1), (uint32_t)count);
}

/* How many bits a number needs: none for 0. */
static inline uint32_t bits_width(uint32_t value)
{
    return 63 - (uint32_t)__builtin_clzll(2 * (uint64_t)value + 1);
}

/* 0, -1, 1, -2 and so on, as 0, 1, 2, 3. */
static inline uint32_t bits_fold(int32_t value)
{
    return (uint32_t)value << 1 ^ (value < 0 ? UINT32_MAX : 0);
}

static inline int32_t bits_unfold(uint32_t folded)
{
    return (int32_t)(folded / 2) ^ -(int32_t)(folded % 2);
}

/* An exponential Golomb code for a number below 2^21: `order` + 1 bits for the least 2^order
 * numbers, and two more for each doubling. */
static inline void bits_put_unsigned(BitWriter *writer, uint32_t value, uint32_t order)
{
    const uint32_t biased = value + (1U << order);
    const uint32_t width = bits_width(biased) - 1;
    const uint32_t zeros = width - order;
    const uint64_t rest = biased - (1U << width);
    bits_put(writer, (2 * rest + 1) << zeros, zeros + 1 + width);
}

static inline uint32_t bits_get_unsigned(BitReader *reader, uint32_t order)
{
    enum { MAX_WIDTH = 22 };
    const uint64_t bits = bits_peek(reader);
    const uint32_t zeros = (uint32_t)__builtin_ctzll(bits | UINT64_C(1) << (MAX_WIDTH + 1 - order));
    const uint32_t width = order + zeros;
    reader->failed |= width > MAX_WIDTH;
    reader->used += zeros + 1 + width;
    const uint32_t rest = (uint32_t)(bits >> (zeros + 1)) & ((1U << width) - 1);
    return rest + (1U << width) - (1U << order);
}

/* The same, for a number within 2^20 of 0. */
static inline void bits_put_signed(BitWriter *writer, int32_t value, uint32_t order)
{
    bits_put_unsigned(writer, bits_fold(value), order);
}

static inline int32_t bits_get_signed(BitReader *reader, uint32_t order)
{
    return bits_unfold(bits_get_unsigned(reader, order));
}
