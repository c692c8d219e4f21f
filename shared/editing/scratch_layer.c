#include "shared/editing/scratch_layer.h"

enum {
    CLEAR = 0,
    WORK_PER_FILL = 8,
    WORK_PER_TILE = 256,
    WORK_PER_MIXED_TILE = CHUNK_CELLS / 2,
    FILLED_CELLS_PER_WORK = 8,
};

void scratch_layer_init(ScratchLayer *layer)
{
    grid_init(&layer->sheet, cell_of(MAX_WORLD_SIDE, MAX_WORLD_SIDE, MAX_WORLD_SIDE));
}

void scratch_layer_free(ScratchLayer *layer)
{
    grid_free(&layer->sheet);
    buffer_free(&layer->touched);
}

static void wipe(ScratchLayer *layer)
{
    const uint32_t *touched = (const void *)layer->touched.data;
    for (size_t i = 0; i < layer->touched.size / sizeof *touched; i++) {
        grid_make_uniform(&layer->sheet, touched[i], CLEAR);
        layer->listed[touched[i]] = false;
    }
    layer->touched.size = 0;
}

void scratch_layer_begin(ScratchLayer *layer, const World *under)
{
    wipe(layer);
    layer->under = under;
    layer->bounds = under->bounds;
    layer->painted =
        (CellRange){ under->bounds.last, cell_sub(under->bounds.first, cell_of(1, 1, 1)) };
    layer->work = 0;
}

bool scratch_layer_spend(ScratchLayer *layer, uint64_t work, Error *error)
{
    layer->work += work;
    return layer->work <= MAX_EDIT_WORK ||
           FAIL(error,
                "that is more work than the limit for one edit, which is about %d million "
                "cells: do it in parts",
                MAX_EDIT_WORK / 1000000);
}

static BlockId block_at(const void *context, Cell cell)
{
    const ScratchLayer *layer = context;
    const World *under = layer->under;
    if (cell.y < 0) {
        return world_block(under, cell_of(0, -1, 0));
    }
    const BlockId drawn = grid_get(&layer->sheet, cell_add(cell, lattice_offset()));
    if (drawn != CLEAR) {
        return (BlockId)(drawn - 1);
    }
    if (!range_has_cell(under->bounds, cell)) {
        return ID_AIR; /* The same edit has made the world larger. */
    }
    const BlockId id = grid_get(&under->grid, cell_sub(cell, under->bounds.first));
    return block_is_gate(id) ? ID_FIRST_GATE : id;
}

static bool fill(void *context, CellRange range, BlockId id, Error *error)
{
    ScratchLayer *layer = context;
    const CellRange tiles = range_in_tiles(range);
    FOR_EACH_CELL (tile, tiles) {
        const uint32_t index = tile_index(tile);
        const CellRange part =
            range_moved(range_intersection(range, tile_range(index)), lattice_offset());
        const uint32_t mixed = layer->sheet.mixed_count;
        uint64_t work =
            WORK_PER_FILL + (uint64_t)range_volume(part) % CHUNK_CELLS / FILLED_CELLS_PER_WORK;
        if (!layer->listed[index]) {
            layer->listed[index] = true;
            buffer_append(&layer->touched, &index, sizeof index);
            work += WORK_PER_TILE;
        }
        if (!grid_fill(&layer->sheet, part, (BlockId)(id + 1))) {
            work += MAX_EDIT_WORK;
        }
        work += layer->sheet.mixed_count > mixed ? WORK_PER_MIXED_TILE : 0;
        if (!scratch_layer_spend(layer, work, error)) {
            return false;
        }
    }
    return true;
}

/* Most of a shaped or scattered brush's fills are a few cells of a tile that is mixed already. */
static bool fill_quickly(void *context, CellRange range, BlockId id, Error *error)
{
    ScratchLayer *layer = context;
    const Cell first = cell_add(range.first, lattice_offset());
    const int32_t length = range.last.x - range.first.x + 1;
    BlockId *cells = layer->sheet.chunks[grid_chunk_index(&layer->sheet, first)].cells;
    if (!cells || range.first.y != range.last.y || range.first.z != range.last.z ||
        first.x % CHUNK_SIDE + length > CHUNK_SIDE) {
        return fill(layer, range, id, error);
    }
    cells += grid_index_in_chunk(first);
    for (int32_t i = 0; i < length; i++) {
        cells[i] = (BlockId)(id + 1);
    }
    return scratch_layer_spend(layer, WORK_PER_FILL / 2, error);
}

bool scratch_layer_paint(ScratchLayer *layer, const Brush *brush, Error *error)
{
    const BrushTarget surface = { layer->bounds, block_at, fill_quickly, layer };
    layer->painted = range_union(layer->painted, brush->box);
    return bounds_check_range(layer->bounds, brush->box, error) &&
           scratch_layer_spend(
               layer, brush_is_plain(brush) ? 0 : (uint64_t)range_volume(brush->box), error) &&
           brush_paint_on(&surface, brush, error);
}

static Blob *runs_of_sheet(const Chunk *chunk, const Palette *palette)
{
    Buffer runs = { 0 };
    for (uint32_t end = 0; end < CHUNK_CELLS;) {
        const BlockId drawn = chunk->cells ? chunk->cells[end] : chunk->uniform;
        end = chunk->cells ? end + 1 : CHUNK_CELLS;
        while (end < CHUNK_CELLS && chunk->cells[end] == drawn) {
            end++;
        }
        const PaintCode paint =
            drawn == CLEAR ? NO_PAINT : paint_of_block(palette, (BlockId)(drawn - 1));
        runs_extend(&runs, end, (Mark){ .paint = paint });
    }
    return runs_finish(&runs);
}

static int compare_indices(const void *left, const void *right)
{
    return (int)*(const uint32_t *)left - (int)*(const uint32_t *)right;
}

void scratch_layer_to_coats(ScratchLayer *layer, const Palette *palette, Transaction *transaction,
                            AuthorId author)
{
    History *history = transaction->history;
    uint32_t *touched = (void *)layer->touched.data;
    const size_t count = layer->touched.size / sizeof *touched;
    if (count > 0) {
        qsort(touched, count, sizeof *touched, compare_indices);
    }
    for (size_t i = 0; i < count; i++) {
        const Coat coat = { .runs = runs_of_sheet(&layer->sheet.chunks[touched[i]], palette),
                            .step = history->totals.last_step,
                            .author = author };
        transaction_set_tile(transaction, touched[i],
                             tile_painted(history->tiles[touched[i]], coat));
    }
    wipe(layer);
}

/* Whether every chunk that a range of the world touches is all one block, the same. */
static bool is_all_one(const World *world, CellRange range, BlockId id)
{
    const CellRange chunks =
        range_in_chunks(range_moved(range, cell_sub(cell_of(0, 0, 0), world->bounds.first)));
    FOR_EACH_CELL (at, chunks) {
        const Chunk *chunk = &world->grid.chunks[grid_chunk_index(&world->grid, chunk_corner(at))];
        if (chunk->cells || chunk->uniform != id) {
            return false;
        }
    }
    return true;
}

static BlockId drawn_over_air(BlockId id)
{
    return id == ID_AIR ? CLEAR : (BlockId)(id + 1);
}

static Blob *runs_of_world(const World *world, uint32_t tile)
{
    const CellRange part = range_intersection(tile_range(tile), world->bounds);
    const BlockId first = world_block(world, part.first);
    if ((first == ID_AIR || range_volume(part) == CHUNK_CELLS) && is_all_one(world, part, first)) {
        return runs_of_sheet(&(Chunk){ .uniform = drawn_over_air(first) }, &world->palette);
    }
    BlockId cells[CHUNK_CELLS] = { CLEAR };
    FOR_EACH_CELL (cell, part) {
        cells[grid_index_in_chunk(cell_add(cell, lattice_offset()))] =
            drawn_over_air(world_block(world, cell));
    }
    return runs_of_sheet(&(Chunk){ .cells = cells }, &world->palette);
}

void scratch_layer_settle_world(History *history, const World *world)
{
    const CellRange tiles = range_in_tiles(world->bounds);
    FOR_EACH_CELL (tile, tiles) {
        Blob *const settled[SETTLED_LAYERS] = { runs_of_world(world, tile_index(tile)) };
        if (settled[0]) {
            history->tiles[tile_index(tile)] = tile_new(settled, NULL, 0);
        }
    }
}
