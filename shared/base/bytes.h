/* Runs of bytes, borrowed and owned. */
#pragma once
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "shared/base/error.h"

/* Borrowed. */
typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Owned and growing. All zero is an empty buffer. */
typedef struct Buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} Buffer;

/* Adds `size` bytes for the caller to fill, and returns the first. */
uint8_t *buffer_extend(Buffer *buffer, size_t size) __attribute__((returns_nonnull));
void buffer_append(Buffer *buffer, const void *data, size_t size);
/* Adds text, with no final zero. */
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_free(Buffer *buffer);

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){ buffer->data, buffer->size };
}

/* Without its final zero. */
static inline Bytes bytes_of_string(const char *text)
{
    return (Bytes){ (const uint8_t *)text, strlen(text) };
}

/* Little-endian, at any alignment. */
static inline uint16_t load_u16(const uint8_t *at)
{
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline void store_u16(uint8_t *at, uint16_t value)
{
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
}

static inline uint32_t load_u32(const uint8_t *at)
{
    return load_u16(at) | (uint32_t)load_u16(at + 2) << 16;
}

static inline void store_u32(uint8_t *at, uint32_t value)
{
    store_u16(at, (uint16_t)value);
    store_u16(at + 2, (uint16_t)(value >> 16));
}

static inline uint64_t load_u64(const uint8_t *at)
{
    return load_u32(at) | (uint64_t)load_u32(at + 4) << 32;
}

static inline void store_u64(uint8_t *at, uint64_t value)
{
    store_u32(at, (uint32_t)value);
    store_u32(at + 4, (uint32_t)(value >> 32));
}
