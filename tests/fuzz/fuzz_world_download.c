/* A downloaded world or document, once zstd has unpacked it and its checksum has been checked. */
#include "shared/editing/history_pack.h"
#include "shared/formats/packed_world.h"
#include "tests/fuzz/edits.h"

#include <zstd.h>

static Document *unpack_plain(Bytes plain)
{
    Buffer packed = { 0 };
    buffer_print(&packed, HISTORY_TAG "%c", HISTORY_VERSION);
    const size_t room = ZSTD_compressBound(plain.size);
    uint8_t *frame = buffer_extend(&packed, room);
    packed.size -= room - ZSTD_compress(frame, room, plain.data, plain.size, 1);
    Error error;
    Document *document = document_unpack(buffer_bytes(&packed), &error);
    buffer_free(&packed);
    return document;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char COMMANDS[] = "1;2;2;5;place a 0 1 0;4fill -1 0 -1 1 1 1 rgb:010203;3;7";
    Error error;
    fuzz_exercise(world_decode((Bytes){ data, size }, &error));
    fuzz_edit(unpack_plain((Bytes){ data, size }),
              (Bytes){ (const uint8_t *)COMMANDS, sizeof COMMANDS - 1 });
    return 0;
}
