#include "shared/protocol/roster.h"

#include <stdlib.h>
#include <zstd.h>

#include "shared/base/codec.h"

enum {
    COMPRESSION_LEVEL = 1,
    /* Twice what a page takes, which leaves room for fields that a later version adds. */
    MAX_PLAIN_BYTES = 2 * MAX_ROSTER_ENTRIES * (NAME_BYTES + 8),
    MAX_VALUES = 2 * MAX_ROSTER_ENTRIES * 6,
};

static void code_roster(Codec *codec, Roster *roster)
{
    roster->count = codec_list(codec, roster->count, MAX_ROSTER_ENTRIES);
    int32_t last = 0;
    for (RosterEntry *entry = roster->entries; entry < roster->entries + roster->count; entry++) {
        codec_record(codec);
        /* As a step from the last: seats are taken in order, so the steps repeat. */
        last += (int32_t)codec_int(codec, entry->id - last, -last, MAX_PLAYERS - 1 - last);
        entry->id = (PlayerId)last;
        codec_text(codec, entry->name, NAME_BYTES);
        appearance_code_with_role(codec, &entry->appearance, &entry->spectating);
        codec_end(codec);
    }
    codec_end(codec);
}

void roster_pack(Roster *roster, Buffer *out)
{
    Buffer plain = { 0 };
    Codec codec;
    codec_write_to(&codec, &plain);
    code_roster(&codec, roster);
    const size_t room = ZSTD_compressBound(plain.size);
    out->size = 0;
    uint8_t *frame = buffer_extend(out, room);
    out->size = ZSTD_compress(frame, room, plain.data, plain.size, COMPRESSION_LEVEL);
    if (ZSTD_isError(out->size)) {
        abort(); /* With that much room, only for want of memory. */
    }
    buffer_free(&plain);
}

Roster roster_unpack(Bytes packed)
{
    Roster roster = { 0 };
    uint8_t plain[MAX_PLAIN_BYTES];
    const size_t size = ZSTD_decompress(plain, sizeof plain, packed.data, packed.size);
    if (ZSTD_isError(size)) {
        return roster;
    }
    Unpacker unpacker; /* Not the message's, which the bytes are borrowed from. */
    unpacker_init(&unpacker);
    Codec codec;
    codec_read_from(&codec, &unpacker, (Bytes){ plain, size }, MAX_VALUES);
    code_roster(&codec, &roster);
    unpacker_free(&unpacker);
    roster.count = codec.failed ? 0 : roster.count;
    return roster;
}
