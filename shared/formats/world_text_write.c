#include <assert.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/world_statement.h"
#include "shared/formats/world_text.h"

/* Covers a grid with boxes of one block each. Coordinates are storage coordinates. */
typedef struct Cover {
    const Grid *grid;
    uint16_t *done; /* Owned. For each row of each chunk, a bit for each cell. */
} Cover;

static_assert(CHUNK_SIDE == 16, "a row's bits are a uint16_t");

static uint16_t *row_of(const Cover *cover, Cell cell)
{
    const uint32_t at =
        grid_chunk_index(cover->grid, cell) * CHUNK_CELLS + grid_index_in_chunk(cell);
    return &cover->done[at / CHUNK_SIDE];
}

/* The cells of a range along X from `start`, as far as they are in one chunk. */
typedef struct RowPart {
    int32_t length;
    uint16_t bits;
} RowPart;

static RowPart row_part(CellRange range, Cell start)
{
    const int32_t offset = start.x % CHUNK_SIDE;
    const int32_t length = min_i32(range.last.x - start.x + 1, CHUNK_SIDE - offset);
    return (RowPart){ length, (uint16_t)(((1U << length) - 1) << offset) };
}

static bool is_free(const Cover *cover, CellRange range, BlockId id)
{
    FOR_EACH_CELL (cell, range) {
        const RowPart part = row_part(range, cell);
        const Chunk *chunk = &cover->grid->chunks[grid_chunk_index(cover->grid, cell)];
        bool alike = chunk->cells || chunk->uniform == id;
        for (int32_t i = 0; alike && chunk->cells && i < part.length; i++) {
            alike = chunk->cells[grid_index_in_chunk(cell) + (uint32_t)i] == id;
        }
        if (!alike || *row_of(cover, cell) & part.bits) {
            return false;
        }
        cell.x += part.length - 1;
    }
    return true;
}

/* Grows a box from one cell, as far as it will go along each axis in turn. */
static CellRange take_box(Cover *cover, Cell seed)
{
    static const Axis ORDER[] = { AXIS_Z, AXIS_X, AXIS_Y };
    CellRange box = { seed, seed };
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        const Axis axis = ORDER[i];
        for (; box.last.at[axis] + 1 < cover->grid->size.at[axis]; box.last.at[axis]++) {
            CellRange slice = box;
            slice.first.at[axis] = ++slice.last.at[axis];
            if (!is_free(cover, slice, grid_get(cover->grid, seed))) {
                break;
            }
        }
    }
    FOR_EACH_CELL (cell, box) {
        const RowPart part = row_part(box, cell);
        *row_of(cover, cell) |= part.bits;
        cell.x += part.length - 1;
    }
    return box;
}

/* The same blocks stay together, each from the bottom up. */
static int compare_boxes(const void *left, const void *right)
{
    const Brush *a = left;
    const Brush *b = right;
    const Cell apart = cell_sub(a->box.first, b->box.first);
    if (a->block != b->block) {
        return a->block - b->block;
    }
    if (apart.y != 0) {
        return apart.y;
    }
    return apart.z != 0 ? apart.z : apart.x;
}

/* Appends a Brush for each box that begins in the chunk, but for air and gates. */
static void cover_chunk(const World *world, Cover *cover, uint32_t chunk, Buffer *boxes)
{
    const CellRange range = grid_chunk_range(cover->grid, chunk);
    FOR_EACH_CELL (cell, range) {
        if (*row_of(cover, cell) == UINT16_MAX) {
            cell.x = range.last.x;
            continue;
        }
        const BlockId id = grid_get(cover->grid, cell);
        if (id != ID_AIR && !block_is_gate(id) && is_free(cover, range_of_cell(cell), id)) {
            const Brush brush =
                brush_of_box(range_moved(take_box(cover, cell), world->bounds.first), id);
            buffer_append(boxes, &brush, sizeof brush);
        }
    }
}

static void write_brush(const World *world, Brush brush, Cell shift, Buffer *out)
{
    brush.box = range_moved(brush.box, shift);
    statement_write(&(Statement){ STATEMENT_BRUSH, .brush = brush }, &world->palette, out);
}

/* Before the blocks, which then overwrite whatever is not gate in its box. That leaves the air. */
static void write_gate(const World *world, uint32_t index, Cell shift, Buffer *out)
{
    Statement gate = statement_of_gate(world, index);
    const CellRange box = gate.gate;
    gate.gate = range_moved(box, shift);
    statement_write(&gate, NULL, out);
    FOR_EACH_CELL (cell, box) {
        if (world_block(world, cell) == ID_AIR) {
            write_brush(world, brush_of_box(range_of_cell(cell), ID_AIR), shift, out);
        }
    }
}

void world_text_write_blocks(const World *world, Cell shift, Buffer *out)
{
    for (uint32_t i = 0; i < world->wiring.gate_count; i++) {
        write_gate(world, i, shift, out);
    }
    Cover cover = { &world->grid, memory_new(world->grid.chunk_count, CHUNK_CELLS / 8) };
    Buffer boxes = { 0 };
    for (uint32_t i = 0; i < world->grid.chunk_count; i++) {
        if (!world_chunk_is_air(world, i)) {
            cover_chunk(world, &cover, i, &boxes);
        }
    }
    Brush *brushes = (void *)boxes.data;
    const size_t count = boxes.size / sizeof *brushes;
    if (count > 0) {
        qsort(brushes, count, sizeof *brushes, compare_boxes);
    }
    for (size_t i = 0; i < count; i++) {
        write_brush(world, brushes[i], shift, out);
    }
    buffer_free(&boxes);
    free(cover.done);
}

static void write_section(const World *world, const char *title, uint32_t count,
                          Statement (*statement_of)(const World *, uint32_t), Buffer *out)
{
    if (count > 0) {
        buffer_print(out, "\n# %s\n", title);
    }
    for (uint32_t i = 0; i < count; i++) {
        const Statement statement = statement_of(world, i);
        statement_write(&statement, NULL, out);
    }
}

void world_text_write(const World *world, Buffer *out)
{
    Statement settings[MAX_SETTINGS];
    const uint32_t count = statements_of_settings(world, settings);
    for (uint32_t i = 0; i < count; i++) {
        statement_write(&settings[i], NULL, out);
    }
    write_section(world, "Objects", world->object_count, statement_of_object, out);
    write_section(world, "Signs", world->sign_count, statement_of_sign, out);
    buffer_print(out, "\n# Blocks\n");
    world_text_write_blocks(world, cell_of(0, 0, 0), out);
}
