#include "shared/editing/projection.h"

#include <assert.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/editing/chunk_from_tiles.h"
#include "shared/editing/item_text.h"

static_assert(STATEMENT_SIGN - STATEMENT_OBJECT == ITEM_SIGN &&
                  STATEMENT_GATE - STATEMENT_OBJECT == ITEM_GATE,
              "both name the kinds in one order");

enum { WORK_PER_ITEM = 256, WORK_PER_UNIFORM_CHUNK = 64, WORK_PER_UPDATE = 4096 };

static void stale_add(StaleList *list, uint32_t index)
{
    if (!list->listed[index]) {
        list->listed[index] = true;
        list->items[list->count++] = (uint16_t)index;
    }
}

static void stale_clear(StaleList *list)
{
    while (list->count > 0) {
        list->listed[list->items[--list->count]] = false;
    }
}

Projection *projection_create(void)
{
    Projection *projection = memory_new(1, sizeof *projection);
    projection->world = world_create(cell_of(1, 1, 1));
    grid_free(&projection->world->grid); /* Of no size, so that the first update changes it. */
    projection->census.may_change = projection->may_change;
    projection->stale_items = true;
    return projection;
}

void projection_destroy(Projection *projection)
{
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        buffer_free(&projection->ids[kind]);
    }
    world_destroy(projection->world);
    free(projection);
}

void projection_note(Projection *projection, const Transaction *transaction)
{
    for (uint32_t i = 0; i < transaction->tile_count; i++) {
        if (transaction->tiles[i].repainted) {
            stale_add(&projection->stale_tiles, transaction->tiles[i].index);
        }
    }
    projection->stale_items |= transaction->items_shown;
}

static void note_cells(Projection *projection, CellRange range)
{
    const World *world = projection->world;
    const CellRange inside = range_intersection(range, world->bounds);
    if (!range_is_empty(inside)) {
        const CellRange chunks =
            range_in_chunks(range_moved(inside, cell_sub(cell_of(0, 0, 0), world->bounds.first)));
        FOR_EACH_CELL (at, chunks) {
            stale_add(&projection->stale_chunks, grid_chunk_index(&world->grid, chunk_corner(at)));
        }
    }
}

/* A gate's block is its place in the list, so all from the first that differs may have changed. */
static void note_gates(Projection *projection, const Wiring *before, const Wiring *after)
{
    uint32_t same = 0;
    while (same < before->gate_count && same < after->gate_count &&
           range_equal(before->gates[same].box, after->gates[same].box)) {
        same++;
    }
    for (uint32_t i = same; i < before->gate_count; i++) {
        note_cells(projection, before->gates[i].box);
    }
    for (uint32_t i = same; i < after->gate_count; i++) {
        note_cells(projection, after->gates[i].box);
    }
}

static void list_ids(Projection *projection, const Items *items)
{
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        projection->ids[kind].size = 0;
    }
    uint32_t at = 0;
    for (const Version *item; (item = items_next(items, &at));) {
        const uint32_t kind = (uint32_t)item->kind - STATEMENT_OBJECT;
        if (kind < ITEM_KIND_COUNT) {
            buffer_append(&projection->ids[kind], &item->id, sizeof item->id);
        }
        projection->work += WORK_PER_ITEM;
    }
}

/* All air, with every tile stale. */
static void start_grid(Projection *projection, const History *history, Cell size)
{
    Grid *grid = &projection->world->grid;
    grid_free(grid);
    grid_init(grid, size);
    stale_clear(&projection->stale_chunks);
    memset(projection->census.counts, 0, sizeof projection->census.counts);
    projection->census.counts[ID_AIR] = (uint32_t)range_volume(projection->world->bounds);
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        projection->may_change[i] = false;
        projection->chunk_revisions[i] = projection->revision;
        if (history->tiles[i]) {
            stale_add(&projection->stale_tiles, i);
        }
    }
}

/* The world keeps its address, its grid and its palette. */
static void take_items(Projection *projection, const History *history, World *fresh)
{
    World *world = projection->world;
    const Cell size = range_size(fresh->bounds);
    const Grid stand_in = fresh->grid;
    fresh->grid = world->grid;
    fresh->palette = world->palette;
    world->grid = stand_in;
    const World old = *world;
    *world = *fresh;
    *fresh = old;
    if (cell_equal(size, world->grid.size)) {
        note_gates(projection, &fresh->wiring, &world->wiring);
    } else {
        start_grid(projection, history, size);
    }
    list_ids(projection, history->items);
    projection->stale_items = false;
    projection->unfinished = true;
}

/* A gate's paint outside its box is air, and its box has been checked. */
static bool check_tile(CellRange bounds, const Tile *tile, uint32_t index, Error *error)
{
    const CellRange range = tile_range(index);
    if (range_contains(bounds, range)) {
        return true;
    }
    const Run *run = runs_of(tile_shown(tile));
    for (int32_t at = 0; at < CHUNK_CELLS; at = (int32_t)run++->end) {
        const bool solid = run->mark.paint != NO_PAINT && run->mark.paint != PAINT_GATE;
        while (solid && at < (int32_t)run->end) {
            const int32_t row = at / CHUNK_SIDE;
            const int32_t next = min_i32((int32_t)run->end, (row + 1) * CHUNK_SIDE);
            const Cell first =
                cell_add(range.first, cell_of(at % CHUNK_SIDE, row / CHUNK_SIDE, row % CHUNK_SIDE));
            if (!bounds_check_range(bounds, range_of_size(first, cell_of(next - at, 1, 1)),
                                    error)) {
                return FAIL(error, "a block would be cut off: %s", error->text);
            }
            at = next;
        }
    }
    return true;
}

static bool take_tiles(Projection *projection, const History *history, Error *error)
{
    const StaleList *stale = &projection->stale_tiles;
    for (uint32_t i = 0; i < stale->count; i++) {
        const uint32_t index = stale->items[i];
        if (!check_tile(projection->world->bounds, history->tiles[index], index, error)) {
            return false;
        }
        note_cells(projection, tile_range(index));
    }
    stale_clear(&projection->stale_tiles);
    return true;
}

static void take_palette(Projection *projection, const Palette *palette)
{
    Palette *own = &projection->world->palette;
    const uint32_t shared = own->count < palette->count ? own->count : palette->count;
    const bool reused = memcmp(own->colours, palette->colours, shared * sizeof *own->colours) != 0;
    if (reused || own->count != palette->count) {
        *own = *palette;
        projection->recoloured |= reused;
        projection->items_revision = projection->revision;
    }
}

/* Adds a chunk's blocks to the census, or takes them off. Returns whether one has memory. */
static bool count_chunk(Projection *projection, uint32_t index, int32_t sign)
{
    const World *world = projection->world;
    const Chunk *chunk = &world->grid.chunks[index];
    uint32_t *counts = projection->census.counts;
    const int32_t volume = (int32_t)range_volume(grid_chunk_range(&world->grid, index));
    if (!chunk->cells) {
        counts[chunk->uniform] += (uint32_t)(sign * volume);
        return world_behaviour(world, chunk->uniform)->memory != MEMORY_NONE;
    }
    bool remembers = false;
    for (int32_t start = 0, end = 0; start < CHUNK_CELLS; start = end) {
        const BlockId id = chunk->cells[start];
        while (end < CHUNK_CELLS && chunk->cells[end] == id) {
            end++;
        }
        counts[id] += (uint32_t)(sign * (end - start));
        remembers |= world_behaviour(world, id)->memory != MEMORY_NONE;
    }
    counts[ID_AIR] -= (uint32_t)(sign * (CHUNK_CELLS - volume)); /* Beyond the world's edge. */
    return remembers;
}

static BlockId cell_of_chunk(const Chunk *chunk, uint32_t at)
{
    return chunk->cells ? chunk->cells[at] : chunk->uniform;
}

static bool differ_in_mechanisms(const World *world, const Chunk *a, const Chunk *b)
{
    for (uint32_t i = 0; i < CHUNK_CELLS; i++) {
        const BlockId was = cell_of_chunk(a, i);
        const BlockId is = cell_of_chunk(b, i);
        if (was != is && (world_behaviour(world, was)->memory != MEMORY_NONE ||
                          world_behaviour(world, is)->memory != MEMORY_NONE)) {
            return true;
        }
    }
    return false;
}

static bool chunks_equal(const Chunk *a, const Chunk *b)
{
    return a->cells && b->cells ? memcmp(a->cells, b->cells, CHUNK_CELLS * sizeof(BlockId)) == 0
                                : !a->cells && !b->cells && a->uniform == b->uniform;
}

/* False, with nothing changed, if the grid has no room for another mixed chunk. */
static bool take_chunk(Projection *projection, const History *history, uint32_t index)
{
    Grid *grid = &projection->world->grid;
    BlockId cells[CHUNK_CELLS];
    BlockId old_cells[CHUNK_CELLS];
    const Chunk fresh = chunk_from_tiles(history, projection->world, index, cells);
    Chunk old = grid->chunks[index];
    projection->work += fresh.cells || old.cells ? CHUNK_CELLS : WORK_PER_UNIFORM_CHUNK;
    if (chunks_equal(&old, &fresh) && !projection->recoloured) {
        return true;
    }
    if (old.cells) {
        old.cells = memcpy(old_cells, old.cells, sizeof old_cells);
    }
    const bool remembered = count_chunk(projection, index, -1);
    BlockId *room = fresh.cells ? grid_open_chunk(grid, index) : NULL;
    if (room) {
        memcpy(room, cells, sizeof cells);
    } else if (!fresh.cells) {
        grid_make_uniform(grid, index, fresh.uniform);
    }
    projection->may_change[index] = count_chunk(projection, index, 1);
    projection->chunk_revisions[index] = projection->revision;
    projection->unfinished =
        projection->unfinished || ((remembered || projection->may_change[index]) &&
                                   differ_in_mechanisms(projection->world, &old, &fresh));
    return room || !fresh.cells;
}

/* A chunk that finds no room is tried again, as those after it may have made some. */
static bool take_chunks(Projection *projection, const History *history, Error *error)
{
    StaleList *stale = &projection->stale_chunks;
    for (uint32_t pass = 0; pass < 2; pass++) {
        uint32_t left = 0;
        for (uint32_t i = 0; i < stale->count; i++) {
            const uint16_t index = stale->items[i];
            stale->listed[index] = !take_chunk(projection, history, index);
            stale->items[left] = index;
            left += stale->listed[index];
        }
        stale->count = left;
    }
    return stale->count == 0 ||
           FAIL(error, "the world's blocks take more than the limit of %d MiB", MAX_GRID_MIB);
}

bool projection_update(Projection *projection, const History *history, Error *error)
{
    if (!projection->stale_items && !projection->unfinished && projection->stale_tiles.count == 0 &&
        projection->stale_chunks.count == 0) {
        return true;
    }
    projection->revision++;
    projection->work += WORK_PER_UPDATE;
    if (projection->stale_items) {
        World *fresh = items_to_world(history->items, error);
        if (!fresh) {
            return false;
        }
        take_items(projection, history, fresh);
        world_destroy(fresh);
    }
    take_palette(projection, &history->colours->palette);
    if (!take_tiles(projection, history, error) || !take_chunks(projection, history, error)) {
        return false;
    }
    projection->recoloured = false;
    if (!projection->unfinished) {
        world_recount(projection->world, &projection->census);
        return true;
    }
    projection->items_revision = projection->revision;
    projection->unfinished = !world_finish_counted(projection->world, &projection->census, error);
    projection->work += (uint64_t)WORK_PER_ITEM * projection->world->mechanisms.cell_count;
    return !projection->unfinished;
}
