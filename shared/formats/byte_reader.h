/* Reads little-endian fields without ever passing the end. An overrun sticks and gives zeros, so a
 * reader can take a whole record and then check once. */
#pragma once
#include <stdbool.h>
#include <string.h>

#include "shared/base/bytes.h"

typedef struct Cursor {
    Bytes rest;
    bool overrun;
} Cursor;

/* After an overrun, no bytes. */
static inline Bytes cursor_bytes(Cursor *cursor, uint64_t size)
{
    cursor->overrun |= size > cursor->rest.size;
    if (cursor->overrun) {
        return (Bytes){ cursor->rest.data, 0 };
    }
    const Bytes taken = { cursor->rest.data, (size_t)size };
    cursor->rest = (Bytes){ taken.data + taken.size, cursor->rest.size - taken.size };
    return taken;
}

static inline uint64_t cursor_unsigned(Cursor *cursor, size_t size)
{
    const Bytes field = cursor_bytes(cursor, size);
    uint64_t value = 0;
    for (size_t i = 0; i < field.size; i++) {
        value |= (uint64_t)field.data[i] << 8 * i;
    }
    return value;
}

static inline uint8_t cursor_u8(Cursor *cursor)
{
    return (uint8_t)cursor_unsigned(cursor, sizeof(uint8_t));
}

static inline uint16_t cursor_u16(Cursor *cursor)
{
    return (uint16_t)cursor_unsigned(cursor, sizeof(uint16_t));
}

static inline uint32_t cursor_u32(Cursor *cursor)
{
    return (uint32_t)cursor_unsigned(cursor, sizeof(uint32_t));
}

static inline float cursor_f32(Cursor *cursor)
{
    const uint32_t bits = cursor_u32(cursor);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline bool bytes_spell(Bytes bytes, const char *text)
{
    return bytes.size == strlen(text) && memcmp(bytes.data, text, bytes.size) == 0;
}

/* Takes a tag such as "VWR1", and says whether it was that one. */
static inline bool cursor_tag(Cursor *cursor, const char *tag)
{
    return bytes_spell(cursor_bytes(cursor, strlen(tag)), tag);
}
