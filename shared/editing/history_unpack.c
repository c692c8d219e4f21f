#include <zstd.h>

#include "shared/base/memory.h"
#include "shared/editing/history_pack.h"
#include "shared/editing/item_text.h"
#include "shared/formats/byte_reader.h"

enum { MAX_VERSIONS = 1 << 20 };

typedef struct Decoder {
    Cursor in; /* Anything that is wrong counts as an overrun. */
    History *history;
    uint32_t step_count;
    Buffer *step_tiles[1 + MAX_AUTHORS]; /* For each step of each author, the tiles so far. */
} Decoder;

static bool require(Decoder *decoder, bool condition)
{
    decoder->in.overrun |= !condition;
    return !decoder->in.overrun;
}

/* 0 after an error. */
static uint32_t take(Decoder *decoder, size_t size, uint32_t most)
{
    const uint64_t value = cursor_unsigned(&decoder->in, size);
    return require(decoder, value <= most) ? (uint32_t)value : 0;
}

static void take_author(Decoder *decoder)
{
    History *history = decoder->history;
    AuthorRecord head = { .done = 0 };
    for (size_t i = 0; i < sizeof head.key.bytes; i++) {
        head.key.bytes[i] = cursor_u8(&decoder->in);
    }
    require(decoder, history_find_author(history, &head.key) == NOBODY);
    head.receipt.latest = cursor_u32(&decoder->in);
    head.receipt.applied = cursor_unsigned(&decoder->in, 8);
    head.items_made = cursor_u32(&decoder->in);
    head.last_step = take(decoder, 4, history->totals.last_step);
    head.done = take(decoder, 2, UNDO_DEPTH);
    head.step_count = take(decoder, 2, UNDO_DEPTH);
    decoder->step_count += head.step_count;
    require(decoder, head.done <= head.step_count && decoder->step_count <= MAX_UNDO_EDITS);
    AuthorRecord *author = history->authors[++history->author_count] =
        author_new(&head.key, head.step_count);
    *author = head;
    decoder->step_tiles[history->author_count] = memory_new(head.step_count, sizeof(Buffer));
    for (uint32_t i = 0; i < author->step_count; i++) {
        author->steps[i].number = take(decoder, 4, head.last_step);
        require(decoder, author->steps[i].number > (i > 0 ? author->steps[i - 1].number : 0));
    }
}

/* The step that a coat or a version belongs to. NULL after an error. */
static Step *find_step(Decoder *decoder, AuthorId id, StepNumber number, bool *undone)
{
    AuthorRecord *author = decoder->history->authors[id];
    Step *step = author ? author_find_step(author, number) : NULL;
    if (!require(decoder, step != NULL) || !step) {
        return NULL;
    }
    *undone = (uint32_t)(step - author->steps) >= author->done;
    return step;
}

static void take_version(Decoder *decoder)
{
    Version version = { .id = cursor_unsigned(&decoder->in, 8) };
    version.author = (AuthorId)take(decoder, 2, decoder->history->author_count);
    version.step = cursor_u32(&decoder->in);
    const Bytes text = cursor_bytes(&decoder->in, take(decoder, 4, 4 * MAX_EDIT_BYTES));
    version.text = text.size > 0 ? blob_of_text(text) : NULL;
    require(decoder, version.id != NO_ITEM && (!version.text || version_identify(&version)));
    Step *step =
        version.step ? find_step(decoder, version.author, version.step, &version.undone) : NULL;
    if (step) {
        step->has_items = true;
        step->cost += version_cost(&version);
    }
    items_append(decoder->history->items, version);
}

static int compare_numbers(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Sorts them. */
static bool are_distinct(uint64_t *numbers, uint32_t count)
{
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    bool distinct = true;
    for (uint32_t i = 1; i < count; i++) {
        distinct &= numbers[i - 1] != numbers[i];
    }
    return distinct;
}

static bool versions_stand_together(const Items *items)
{
    ItemId *ids = memory_new(items->count, sizeof *ids);
    uint32_t count = 0;
    for (uint32_t i = 0; i < items->count; i++) {
        if (count == 0 || ids[count - 1] != items->versions[i].id) {
            ids[count++] = items->versions[i].id;
        }
    }
    const bool together = are_distinct(ids, count);
    free(ids);
    return together;
}

static bool is_paint(PaintCode paint)
{
    if (paint >= PAINT_BLOCK && paint < PAINT_BLOCK + BLOCK_ID_COUNT) {
        return !block_is_gate((BlockId)(paint - PAINT_BLOCK));
    }
    return paint == NO_PAINT || (paint >= PAINT_COLOUR && paint <= PAINT_GATE);
}

static Blob *take_runs(Decoder *decoder, bool settled)
{
    Buffer runs = { 0 };
    for (uint32_t end = 0; end < CHUNK_CELLS;) {
        const uint32_t length = take(decoder, 2, CHUNK_CELLS - end);
        Mark mark = { .paint = cursor_u32(&decoder->in) };
        if (settled) {
            mark.author =
                (AuthorId)take(decoder, 2, mark.paint ? decoder->history->author_count : 0);
            mark.above = (uint16_t)take(decoder, 2, mark.paint ? MAX_UNDO_EDITS : 0);
        }
        const bool good = require(decoder, length > 0 && is_paint(mark.paint));
        end = good ? end + length : CHUNK_CELLS;
        runs_extend(&runs, end, good ? mark : (Mark){ .paint = NO_PAINT });
    }
    return runs_finish(&runs);
}

/* Each mark must lie under the one before it, and on no more coats than there are. */
static bool layers_are_in_order(Blob *const settled[SETTLED_LAYERS], uint32_t coat_count)
{
    bool good = true;
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        const Run *upper = runs_of(settled[i > 0 ? i - 1 : 0]);
        const Run *lower = runs_of(settled[i]);
        for (uint32_t end = 0; end < CHUNK_CELLS;) {
            end = runs_least_end(upper, lower);
            good &= lower->mark.above <= upper->mark.above && upper->mark.above <= coat_count &&
                    (upper->mark.paint != NO_PAINT || lower->mark.paint == NO_PAINT);
            run_advance(&upper, end);
            run_advance(&lower, end);
        }
    }
    return good;
}

static Coat take_coat(Decoder *decoder, uint32_t tile, StepNumber after)
{
    Coat coat = { .author = (AuthorId)take(decoder, 2, decoder->history->author_count) };
    coat.step = cursor_u32(&decoder->in);
    coat.runs = take_runs(decoder, false);
    require(decoder, coat.step > after);
    Step *step = find_step(decoder, coat.author, coat.step, &coat.undone);
    if (step) {
        Buffer *tiles = decoder->step_tiles[coat.author] +
                        (step - decoder->history->authors[coat.author]->steps);
        store_u16(buffer_extend(tiles, 2), (uint16_t)tile);
        step->cost += coat_cost(&coat);
    }
    return coat;
}

static void take_tile(Decoder *decoder, uint32_t index)
{
    Blob *settled[SETTLED_LAYERS];
    for (uint32_t i = 0; i < SETTLED_LAYERS; i++) {
        settled[i] = take_runs(decoder, true);
    }
    const uint32_t count = take(decoder, 2, decoder->step_count);
    Coat *coats = memory_new(count, sizeof *coats);
    for (uint32_t i = 0; i < count; i++) {
        coats[i] = take_coat(decoder, index, i > 0 ? coats[i - 1].step : 0);
    }
    require(decoder, layers_are_in_order(settled, count));
    decoder->history->tiles[index] = tile_new(settled, coats, count);
    free(coats);
}

static void give_steps_their_tiles(Decoder *decoder)
{
    for (uint32_t id = 1; id <= decoder->history->author_count; id++) {
        AuthorRecord *author = decoder->history->authors[id];
        for (uint32_t i = 0; decoder->step_tiles[id] && i < author->step_count; i++) {
            author->steps[i].tiles = blob_new(buffer_bytes(&decoder->step_tiles[id][i]), 0);
            buffer_free(&decoder->step_tiles[id][i]);
        }
        free(decoder->step_tiles[id]);
    }
}

/* No two authors may have a step of the same number, as coats and versions are found by it. */
static bool steps_are_distinct(const Decoder *decoder)
{
    uint64_t *numbers = memory_new(decoder->step_count, sizeof *numbers);
    uint32_t count = 0;
    for (uint32_t id = 1; id <= decoder->history->author_count; id++) {
        for (uint32_t i = 0; i < decoder->history->authors[id]->step_count; i++) {
            numbers[count++] = decoder->history->authors[id]->steps[i].number;
        }
    }
    const bool distinct = are_distinct(numbers, count);
    free(numbers);
    return distinct;
}

static History *decode(Bytes plain)
{
    Decoder decoder = { .in = { .rest = plain } };
    const StepNumber last_step = cursor_u32(&decoder.in);
    Palette palette = { .count = take(&decoder, 2, MAX_COLOURS) };
    for (uint32_t i = 0; i < palette.count; i++) {
        palette.colours[i] = take(&decoder, 4, 0xFFFFFF);
    }
    History *history = decoder.history = history_create(memory_new(1, sizeof(Items)), &palette);
    history->totals.last_step = last_step;
    for (uint32_t left = take(&decoder, 2, MAX_AUTHORS); left > 0 && !decoder.in.overrun; left--) {
        take_author(&decoder);
    }
    for (uint32_t left = take(&decoder, 4, MAX_VERSIONS); left > 0 && !decoder.in.overrun; left--) {
        take_version(&decoder);
    }
    uint32_t least = 0;
    for (uint32_t left = take(&decoder, 2, TILE_COUNT); left > 0; left--) {
        const uint32_t index = take(&decoder, 2, TILE_COUNT - 1);
        if (!require(&decoder, index >= least)) {
            break;
        }
        take_tile(&decoder, index);
        least = index + 1;
    }
    give_steps_their_tiles(&decoder);
    if (decoder.in.overrun || decoder.in.rest.size > 0 || !steps_are_distinct(&decoder) ||
        !versions_stand_together(history->items) || !history_take_stock(history)) {
        history_destroy(history);
        return NULL;
    }
    return history;
}

History *history_unpack(Bytes packed, Error *error)
{
    Cursor in = { .rest = packed };
    const bool tagged = cursor_tag(&in, HISTORY_TAG);
    const uint8_t version = cursor_u8(&in);
    if (tagged && version > HISTORY_VERSION) {
        error_set(error, "it was written by a newer version of the game");
        return NULL;
    }
    const unsigned long long size = ZSTD_getFrameContentSize(in.rest.data, in.rest.size);
    History *history = NULL;
    if (tagged && version == HISTORY_VERSION && size <= MAX_DOCUMENT_BYTES) {
        uint8_t *plain = memory_new((size_t)size, 1);
        if (ZSTD_decompress(plain, (size_t)size, in.rest.data, in.rest.size) == size) {
            history = decode((Bytes){ plain, (size_t)size });
        }
        free(plain);
    }
    if (!history) {
        error_set(error, "it is damaged, or is not a world that is being built");
    }
    return history;
}
