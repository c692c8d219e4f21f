#include "shared/base/codec.h"

#include <assert.h>
#include <string.h>

#include "shared/base/unicode_text.h"

enum { ZONE_CHUNK_BYTES = 4096, FIXARRAY = 0x90, MAX_RECORD_FIELDS = 15 };

void unpacker_init(Unpacker *unpacker)
{
    if (!msgpack_zone_init(&unpacker->zone, ZONE_CHUNK_BYTES)) {
        abort();
    }
}

void unpacker_free(Unpacker *unpacker)
{
    msgpack_zone_destroy(&unpacker->zone);
}

/* What follows the first byte of a value. */
typedef struct Header {
    uint8_t length_bytes; /* A big-endian length. */
    uint8_t children;     /* Values for each of that length; 0 if it counts bytes. */
    uint8_t extra_bytes;
    uint8_t length; /* If there are no length bytes. */
} Header;

static Header header_of(uint8_t tag)
{
    /* From 0xC0: nil, an unused tag, false, true, bin, ext, float, uint, int, fixext, str, array
     * and map. */
    static const Header TAGS[32] = {
        [4] = { 1, 0, 0, 0 }, { 2, 0, 0, 0 }, { 4, 0, 0, 0 }, { 1, 0, 1, 0 }, { 2, 0, 1, 0 },
        { 4, 0, 1, 0 },       { 0, 0, 4, 0 }, { 0, 0, 8, 0 }, { 0, 0, 1, 0 }, { 0, 0, 2, 0 },
        { 0, 0, 4, 0 },       { 0, 0, 8, 0 }, { 0, 0, 1, 0 }, { 0, 0, 2, 0 }, { 0, 0, 4, 0 },
        { 0, 0, 8, 0 },       { 0, 0, 2, 0 }, { 0, 0, 3, 0 }, { 0, 0, 5, 0 }, { 0, 0, 9, 0 },
        { 0, 0, 17, 0 },      { 1, 0, 0, 0 }, { 2, 0, 0, 0 }, { 4, 0, 0, 0 }, { 2, 1, 0, 0 },
        { 4, 1, 0, 0 },       { 2, 2, 0, 0 }, { 4, 2, 0, 0 },
    };
    if (tag < 0x80 || tag >= 0xE0) {
        return (Header){ 0 };
    }
    if (tag < 0xA0) {
        return (Header){ .children = tag < FIXARRAY ? 2 : 1, .length = tag & 0x0F };
    }
    return tag < 0xC0 ? (Header){ .length = tag & 0x1F } : TAGS[tag - 0xC0];
}

/* msgpack-c allocates whatever count a header declares: five bytes can ask it for gigabytes. So
 * walk the headers first, and insist that every declared value is really there. */
static bool counts_are_honest(Bytes bytes, size_t max_values)
{
    uint64_t declared = 1;
    uint64_t at = 0;
    for (uint64_t seen = 0; seen < declared; seen++) {
        if (at >= bytes.size || declared > max_values) {
            return false;
        }
        const Header header = header_of(bytes.data[at++]);
        if (header.length_bytes > bytes.size - at) {
            return false;
        }
        uint64_t length = header.length;
        for (uint8_t i = 0; i < header.length_bytes; i++) {
            length = length << 8 | bytes.data[at++];
        }
        declared += length * header.children;
        at += header.extra_bytes + (header.children ? 0 : length);
    }
    return at == bytes.size;
}

static int append(void *buffer, const char *data, size_t size)
{
    buffer_append(buffer, data, size);
    return 0;
}

void codec_write_to(Codec *codec, Buffer *out)
{
    *codec = (Codec){ .out = out };
    out->size = 0;
    msgpack_packer_init(&codec->packer, out, append);
}

void codec_read_from(Codec *codec, Unpacker *unpacker, Bytes bytes, size_t max_values)
{
    *codec = (Codec){ .reading = true };
    codec->levels[0] = (CodecLevel){ .items = &codec->root, .count = 1 };
    msgpack_zone_clear(&unpacker->zone);
    size_t offset = 0;
    codec->failed = !counts_are_honest(bytes, max_values) ||
                    msgpack_unpack((const char *)bytes.data, bytes.size, &offset, &unpacker->zone,
                                   &codec->root) != MSGPACK_UNPACK_SUCCESS;
}

/* Counts one more field. When reading, returns it if it has the type; otherwise NULL. */
static const msgpack_object *next_field(Codec *codec, msgpack_object_type type)
{
    CodecLevel *level = &codec->levels[codec->depth];
    const uint32_t index = level->next++;
    if (!codec->reading || codec->failed) {
        return NULL;
    }
    const msgpack_object *field = index < level->count ? &level->items[index] : NULL;
    if (field && (field->type == type || (type == MSGPACK_OBJECT_POSITIVE_INTEGER &&
                                          field->type == MSGPACK_OBJECT_NEGATIVE_INTEGER))) {
        return field;
    }
    codec->failed = true;
    return NULL;
}

uint32_t codec_list(Codec *codec, uint32_t count, uint32_t max)
{
    const msgpack_object *field = next_field(codec, MSGPACK_OBJECT_ARRAY);
    CodecLevel level = { .header = SIZE_MAX };
    if (!codec->reading) {
        level.count = count;
        msgpack_pack_array(&codec->packer, count);
    } else if (field && field->via.array.size <= max) {
        level.items = field->via.array.ptr;
        level.count = field->via.array.size;
    } else {
        codec->failed = true;
    }
    assert(codec->depth + 1 < CODEC_MAX_DEPTH);
    codec->levels[++codec->depth] = level;
    return level.count;
}

bool codec_has_field(const Codec *codec, bool wanted)
{
    const CodecLevel *level = &codec->levels[codec->depth];
    return codec->reading ? level->next < level->count : wanted;
}

void codec_record(Codec *codec)
{
    codec_list(codec, 0, UINT32_MAX);
    if (!codec->reading) {
        codec->levels[codec->depth].header = codec->out->size - 1;
    }
}

void codec_end(Codec *codec)
{
    const CodecLevel *level = &codec->levels[codec->depth--];
    if (level->header != SIZE_MAX) {
        assert(level->next <= MAX_RECORD_FIELDS);
        codec->out->data[level->header] = (uint8_t)(FIXARRAY | level->next);
    }
}

int64_t codec_int(Codec *codec, int64_t value, int64_t min, int64_t max)
{
    const msgpack_object *field = next_field(codec, MSGPACK_OBJECT_POSITIVE_INTEGER);
    if (!codec->reading) {
        msgpack_pack_int64(&codec->packer, value);
        return value;
    }
    if (field && (field->type == MSGPACK_OBJECT_NEGATIVE_INTEGER || field->via.u64 <= INT64_MAX) &&
        field->via.i64 >= min && field->via.i64 <= max) {
        return field->via.i64;
    }
    codec->failed = true;
    return min;
}

void codec_bytes(Codec *codec, Bytes *bytes)
{
    const msgpack_object *field = next_field(codec, MSGPACK_OBJECT_BIN);
    if (!codec->reading) {
        msgpack_pack_bin(&codec->packer, bytes->size);
        msgpack_pack_bin_body(&codec->packer, bytes->data, bytes->size);
    } else if (field) {
        *bytes = (Bytes){ (const uint8_t *)field->via.bin.ptr, field->via.bin.size };
    } else {
        *bytes = (Bytes){ 0 };
    }
}

void codec_block(Codec *codec, uint8_t *block, size_t size)
{
    Bytes bytes = { block, size };
    codec_bytes(codec, &bytes);
    if (bytes.size != size || !bytes.data) {
        codec->failed = true;
    } else if (codec->reading) {
        memcpy(block, bytes.data, size);
    }
}

void codec_text(Codec *codec, char *text, size_t capacity)
{
    const msgpack_object *field = next_field(codec, MSGPACK_OBJECT_STR);
    if (!codec->reading) {
        msgpack_pack_str(&codec->packer, strlen(text));
        msgpack_pack_str_body(&codec->packer, text, strlen(text));
    } else if (field) {
        text_clean(text, capacity,
                   (Bytes){ (const uint8_t *)field->via.str.ptr, field->via.str.size });
    } else {
        text[0] = '\0';
    }
}
