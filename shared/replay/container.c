#include "shared/replay/container.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { MAGIC_BYTES = 12, HEADER_BYTES = MAGIC_BYTES + 4, BLOCK_HEADER_BYTES = 8 };

static_assert(ZSTD_COMPRESSBOUND(MAX_BLOCK_BYTES) <= UINT32_MAX, "a block's length is four bytes");

static const char MAGIC[MAGIC_BYTES + 1] = "BLUPI-REPLAY";

void container_write_header(Buffer *out)
{
    buffer_append(out, MAGIC, MAGIC_BYTES);
    store_u32(buffer_extend(out, 4), REPLAY_VERSION);
}

void container_write_block(Buffer *out, Bytes entries)
{
    const size_t room = ZSTD_compressBound(entries.size);
    uint8_t *block = buffer_extend(out, BLOCK_HEADER_BYTES + room);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    if (!context) {
        abort();
    }
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    const size_t size =
        ZSTD_compress2(context, block + BLOCK_HEADER_BYTES, room, entries.data, entries.size);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(size)) {
        abort(); /* With that much room, only for want of memory. */
    }
    /* The length twice, or a damaged one would pass for a cut. */
    store_u32(block, (uint32_t)size);
    store_u32(block + 4, ~(uint32_t)size);
    out->size -= room - size;
}

static void skip(Bytes *file, size_t size)
{
    *file = (Bytes){ file->data + size, file->size - size };
}

bool container_is_replay(Bytes file)
{
    return file.size >= HEADER_BYTES && memcmp(file.data, MAGIC, MAGIC_BYTES) == 0 &&
           load_u32(file.data + MAGIC_BYTES) != 0;
}

bool container_is_cut_header(Bytes file)
{
    return file.size < HEADER_BYTES &&
           memcmp(file.data, MAGIC, file.size < MAGIC_BYTES ? file.size : MAGIC_BYTES) == 0;
}

bool container_read_header(Bytes *file, Error *error)
{
    if (!container_is_replay(*file)) {
        return FAIL(error, "this is not a replay");
    }
    const uint32_t version = load_u32(file->data + MAGIC_BYTES);
    skip(file, HEADER_BYTES);
    return version <= REPLAY_VERSION ||
           FAIL(error, "this replay is from a newer release (format %u)", version);
}

/* A power cut can leave a file longer than what was written, with zeros for the rest. That is a cut
 * if they begin within the first `size` bytes. No sound block ends with so many. */
static BlockResult judge_fault(Bytes file, size_t size)
{
    size_t written = file.size;
    while (written > 0 && file.data[written - 1] == 0) {
        written--;
    }
    const bool cut = written < size && file.size - written >= BLOCK_HEADER_BYTES;
    return cut ? BLOCK_NONE_LEFT : BLOCK_DAMAGED;
}

BlockResult container_read_block(Bytes *file, Buffer *entries)
{
    entries->size = 0;
    if (file->size < BLOCK_HEADER_BYTES) {
        return BLOCK_NONE_LEFT;
    }
    const uint32_t size = load_u32(file->data);
    if (load_u32(file->data + 4) != ~size) {
        return judge_fault(*file, BLOCK_HEADER_BYTES);
    }
    if (size > file->size - BLOCK_HEADER_BYTES) {
        return BLOCK_NONE_LEFT;
    }
    const uint8_t *frame = file->data + BLOCK_HEADER_BYTES;
    const unsigned long long plain = ZSTD_getFrameContentSize(frame, size);
    if (plain > MAX_BLOCK_BYTES || ZSTD_decompress(buffer_extend(entries, (size_t)plain),
                                                   (size_t)plain, frame, size) != plain) {
        entries->size = 0;
        return judge_fault(*file, BLOCK_HEADER_BYTES + (size_t)size);
    }
    skip(file, BLOCK_HEADER_BYTES + (size_t)size);
    return BLOCK_READ;
}
