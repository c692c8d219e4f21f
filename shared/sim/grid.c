#include "shared/sim/grid.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

enum { MAX_MIXED_CHUNKS = (MAX_GRID_MIB << 20) / (CHUNK_CELLS * sizeof(BlockId)) };

CellRange range_in_chunks(CellRange range)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        range.first.at[axis] /= CHUNK_SIDE;
        range.last.at[axis] /= CHUNK_SIDE;
    }
    return range;
}

void grid_init(Grid *grid, Cell size)
{
    *grid = (Grid){ .size = size, .chunk_count = 1 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        grid->chunk_size.at[axis] = (size.at[axis] + CHUNK_SIDE - 1) / CHUNK_SIDE;
        grid->chunk_count *= (uint32_t)grid->chunk_size.at[axis];
    }
    grid->chunks = memory_new(grid->chunk_count, sizeof *grid->chunks);
}

void grid_free(Grid *grid)
{
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        free(grid->chunks[i].cells);
    }
    free(grid->chunks);
    *grid = (Grid){ 0 };
}

CellRange grid_chunk_range(const Grid *grid, uint32_t index)
{
    const int32_t row = (int32_t)index / grid->chunk_size.x;
    const Cell chunk = cell_of((int32_t)index % grid->chunk_size.x, row / grid->chunk_size.z,
                               row % grid->chunk_size.z);
    CellRange range;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        range.first.at[axis] = chunk.at[axis] * CHUNK_SIDE;
        range.last.at[axis] = min_i32(range.first.at[axis] + CHUNK_SIDE, grid->size.at[axis]) - 1;
    }
    return range;
}

BlockId *grid_open_chunk(Grid *grid, uint32_t index)
{
    Chunk *chunk = &grid->chunks[index];
    if (!chunk->cells && grid->mixed_count < MAX_MIXED_CHUNKS) {
        grid->mixed_count++;
        chunk->cells = memory_new(CHUNK_CELLS, sizeof *chunk->cells);
        for (uint32_t i = 0; i < CHUNK_CELLS; i++) {
            chunk->cells[i] = chunk->uniform;
        }
    }
    return chunk->cells;
}

void grid_make_uniform(Grid *grid, uint32_t index, BlockId id)
{
    Chunk *chunk = &grid->chunks[index];
    grid->mixed_count -= chunk->cells != NULL;
    free(chunk->cells);
    *chunk = (Chunk){ .uniform = id };
}

static bool fill_chunk(Grid *grid, uint32_t index, CellRange range, BlockId id)
{
    const CellRange whole = grid_chunk_range(grid, index);
    const CellRange part = range_intersection(range, whole);
    const Chunk *chunk = &grid->chunks[index];
    if (range_volume(part) == range_volume(whole) || (!chunk->cells && chunk->uniform == id)) {
        grid_make_uniform(grid, index, id);
        return true;
    }
    BlockId *cells = grid_open_chunk(grid, index);
    if (!cells) {
        return false;
    }
    FOR_EACH_CELL (cell, part) {
        cells[grid_index_in_chunk(cell)] = id;
    }
    /* So that the seams between boxes do not use up the limit. A small fill is not worth a look. */
    if (range_volume(part) >= CHUNK_CELLS / CHUNK_SIDE &&
        memcmp(cells, cells + 1, (CHUNK_CELLS - 1) * sizeof *cells) == 0) {
        grid_make_uniform(grid, index, id);
    }
    return true;
}

bool grid_fill(Grid *grid, CellRange range, BlockId id)
{
    const CellRange chunks = range_in_chunks(range);
    FOR_EACH_CELL (at, chunks) {
        if (!fill_chunk(grid, grid_chunk_index(grid, chunk_corner(at)), range, id)) {
            return false;
        }
    }
    return true;
}

static bool is_uniform(const Grid *grid, CellRange range, BlockId id)
{
    FOR_EACH_CELL (cell, range) {
        if (grid_get(grid, cell) != id) {
            return false;
        }
    }
    return true;
}

void grid_compact(Grid *grid)
{
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        const BlockId *cells = grid->chunks[i].cells;
        if (cells && is_uniform(grid, grid_chunk_range(grid, i), cells[0])) {
            grid_make_uniform(grid, i, cells[0]);
        }
    }
}

void grid_count(const Grid *grid, uint32_t counts[BLOCK_ID_COUNT])
{
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        const CellRange range = grid_chunk_range(grid, i);
        if (!grid->chunks[i].cells) {
            counts[grid->chunks[i].uniform] += (uint32_t)range_volume(range);
            continue;
        }
        FOR_EACH_CELL (cell, range) {
            counts[grid_get(grid, cell)]++;
        }
    }
}
