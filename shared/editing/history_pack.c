#include "shared/editing/history_pack.h"

#include <assert.h>
#include <zstd.h>

enum { COMPRESSION_LEVEL = 6 };

static_assert(SETTLED_LAYERS == 4 && TILE_COUNT == 1 << 15,
              "packs of this version have such tiles");
static_assert(MAX_UNDO_EDITS < UINT16_MAX, "a tile's coats are counted in two bytes");

static void put(Buffer *out, uint64_t value, size_t size)
{
    uint8_t bytes[sizeof value];
    store_u64(bytes, value);
    buffer_append(out, bytes, size);
}

static void put_runs(Buffer *out, const Blob *runs, bool settled)
{
    const Run *run = runs_of(runs);
    for (uint32_t start = 0; start < CHUNK_CELLS; start = run++->end) {
        put(out, run->end - start, 2);
        put(out, run->mark.paint, 4);
        if (settled) {
            put(out, run->mark.author, 2);
            put(out, run->mark.above, 2);
        }
    }
}

static void put_author(Buffer *out, const AuthorRecord *author)
{
    buffer_append(out, author->key.bytes, sizeof author->key.bytes);
    put(out, author->receipt.latest, 4);
    put(out, author->receipt.applied, 8);
    put(out, author->items_made, 4);
    put(out, author->last_step, 4);
    put(out, author->done, 2);
    put(out, author->step_count, 2);
    for (uint32_t i = 0; i < author->step_count; i++) {
        put(out, author->steps[i].number, 4);
    }
}

static void put_version(Buffer *out, const Version *version)
{
    put(out, version->id, 8);
    put(out, version->author, 2);
    put(out, version->step, 4);
    put(out, version->text ? version->text->size : 0, 4);
    if (version->text) {
        buffer_append(out, version->text->data, version->text->size);
    }
}

static void put_tile(Buffer *out, const Tile *tile)
{
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        put_runs(out, tile->settled[i], true);
    }
    put(out, tile->coat_count, 2);
    for (uint32_t i = 0; i < tile->coat_count; i++) {
        put(out, tile->coats[i].author, 2);
        put(out, tile->coats[i].step, 4);
        put_runs(out, tile->coats[i].runs, false);
    }
}

static Buffer encode(const History *history)
{
    Buffer out = { 0 };
    const Palette *palette = &history->colours->palette;
    put(&out, history->totals.last_step, 4);
    put(&out, palette->count, 2);
    for (uint32_t i = 0; i < palette->count; i++) {
        put(&out, palette->colours[i], 4);
    }
    put(&out, history->author_count, 2);
    for (uint32_t id = 1; id <= history->author_count; id++) {
        put_author(&out, history->authors[id]);
    }
    put(&out, history->items->count, 4);
    for (uint32_t i = 0; i < history->items->count; i++) {
        put_version(&out, &history->items->versions[i]);
    }
    uint32_t tile_count = 0;
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        tile_count += history->tiles[i] != NULL;
    }
    put(&out, tile_count, 2);
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        if (history->tiles[i]) {
            put(&out, i, 2);
            put_tile(&out, history->tiles[i]);
        }
    }
    return out;
}

void history_pack(const History *history, Buffer *out)
{
    Buffer plain = encode(history);
    buffer_print(out, HISTORY_TAG);
    put(out, HISTORY_VERSION, 1);
    const size_t room = ZSTD_compressBound(plain.size);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    if (!context) {
        abort();
    }
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    const size_t size =
        ZSTD_compress2(context, buffer_extend(out, room), room, plain.data, plain.size);
    if (ZSTD_isError(size)) {
        abort(); /* With that much room, only for want of memory. */
    }
    out->size -= room - size;
    ZSTD_freeCCtx(context);
    buffer_free(&plain);
}
