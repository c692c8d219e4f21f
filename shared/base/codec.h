/* MessagePack, through msgpack-c, with one function for both directions of a message: each call
 * either writes the field that it is given or reads into it, so the two cannot drift apart.
 *
 * A record is an array of fields in a fixed order. Readers ignore fields past those that they know,
 * which lets a later version add some. The first error sticks, and reads after it give the least
 * value allowed. */
#pragma once
#include <assert.h>
#include <msgpack.h>
#include <stdbool.h>

#include "shared/base/bytes.h"

enum { CODEC_MAX_DEPTH = 8 };

typedef struct CodecLevel {
    const msgpack_object *items; /* Reading. */
    size_t header;               /* Writing: where a record's count goes. */
    uint32_t count;
    uint32_t next;
} CodecLevel;

typedef struct Codec {
    bool reading;
    bool failed;
    Buffer *out;
    msgpack_packer packer;
    msgpack_object root;
    CodecLevel levels[CODEC_MAX_DEPTH];
    uint32_t depth;
} Codec;

/* The memory that reading needs, kept from one message to the next. */
typedef struct Unpacker {
    msgpack_zone zone;
} Unpacker;

void unpacker_init(Unpacker *unpacker);
void unpacker_free(Unpacker *unpacker);

/* Empties `out`, and writes to it. */
void codec_write_to(Codec *codec, Buffer *out);
/* Fails unless `bytes` is exactly one value, made of at most `max_values`. What is read from it
 * lasts as long as `bytes` does, and until the unpacker's next use. */
void codec_read_from(Codec *codec, Unpacker *unpacker, Bytes bytes, size_t max_values);

/* At most 15 fields, until codec_end. */
void codec_record(Codec *codec);
/* `count` items, until codec_end. Returns how many there are. */
uint32_t codec_list(Codec *codec, uint32_t count, uint32_t max);
void codec_end(Codec *codec);

/* For a field at a record's end that was added later: when writing, `wanted`, and when reading,
 * whether the record has it. */
bool codec_has_field(const Codec *codec, bool wanted);

int64_t codec_int(Codec *codec, int64_t value, int64_t min, int64_t max);
/* For limits that depend on other fields, which keep them within this one's type. */
#define CODEC_INT_WITHIN(codec, field, min, max) \
    ((field) = (__typeof__(field))codec_int(codec, field, min, max))

#define CODEC_HOLDS(field, value) ((int64_t)(__typeof__(field))(value) == (int64_t)(value))
/* For constant limits. It does not compile once they have outgrown the field's type. */
#define CODEC_INT(codec, field, min, max)                                  \
    ((void)sizeof(struct {                                                 \
         static_assert(CODEC_HOLDS(field, min) && CODEC_HOLDS(field, max), \
                       #field " holds its range");                         \
         char unused;                                                      \
     }),                                                                   \
     CODEC_INT_WITHIN(codec, field, min, max))

void codec_bytes(Codec *codec, Bytes *bytes);
/* Exactly `size` bytes. */
void codec_block(Codec *codec, uint8_t *block, size_t size);
/* Text for people: when read, it is passed through text_clean. */
void codec_text(Codec *codec, char *text, size_t capacity);
