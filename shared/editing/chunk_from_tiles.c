#include "shared/editing/chunk_from_tiles.h"

#include <string.h>

/* Until it is known whose it is. */
enum { SOME_GATE = BLOCK_ID_COUNT };

static bool is_one_paint(const History *history, CellRange tiles, PaintCode *paint)
{
    *paint = runs_of(tile_shown(history->tiles[tile_index(tiles.first)]))->mark.paint;
    FOR_EACH_CELL (tile, tiles) {
        const Run *run = runs_of(tile_shown(history->tiles[tile_index(tile)]));
        if (run->end < CHUNK_CELLS || run->mark.paint != *paint) {
            return false;
        }
    }
    return *paint != PAINT_GATE;
}

/* Copies what a tile shows of the chunk's range, row by row. Returns whether some of it is gate. */
static bool copy_tile(const History *history, uint32_t index, CellRange range, BlockId *cells)
{
    const Run *run = runs_of(tile_shown(history->tiles[index]));
    CellRange starts = range_intersection(range, tile_range(index));
    const uint32_t width = (uint32_t)(starts.last.x - starts.first.x + 1);
    starts.last.x = starts.first.x;
    bool gated = false;
    FOR_EACH_CELL (start, starts) {
        BlockId *out = cells + grid_index_in_chunk(cell_sub(start, range.first));
        uint32_t at = grid_index_in_chunk(cell_add(start, lattice_offset()));
        for (const uint32_t row_end = at + width; at < row_end;) {
            while (run->end <= at) {
                run++;
            }
            const PaintCode paint = run->mark.paint;
            const BlockId id =
                paint == PAINT_GATE ? SOME_GATE : block_of_paint(history->colours, paint);
            gated |= paint == PAINT_GATE;
            for (const uint32_t end = run->end < row_end ? run->end : row_end; at < end; at++) {
                *out++ = id;
            }
        }
    }
    return gated;
}

static void give_out(CellRange range, CellRange box, BlockId id, BlockId *cells)
{
    const CellRange part = range_intersection(range, box);
    if (!range_is_empty(part)) {
        FOR_EACH_CELL (cell, part) {
            BlockId *at = &cells[grid_index_in_chunk(cell_sub(cell, range.first))];
            *at = *at == SOME_GATE ? id : *at;
        }
    }
}

static bool is_uniform(CellRange range, const BlockId *cells)
{
    FOR_EACH_CELL (cell, range) {
        if (cells[grid_index_in_chunk(cell_sub(cell, range.first))] != cells[0]) {
            return false;
        }
    }
    return true;
}

Chunk chunk_from_tiles(const History *history, const World *world, uint32_t index,
                       BlockId room[CHUNK_CELLS])
{
    const CellRange range = range_moved(grid_chunk_range(&world->grid, index), world->bounds.first);
    const CellRange tiles = range_in_tiles(range);
    PaintCode paint = NO_PAINT;
    if (is_one_paint(history, tiles, &paint)) {
        return (Chunk){ .uniform = block_of_paint(history->colours, paint) };
    }
    memset(room, 0, CHUNK_CELLS * sizeof *room);
    bool gated = false;
    FOR_EACH_CELL (tile, tiles) {
        gated |= copy_tile(history, tile_index(tile), range, room);
    }
    if (gated) {
        for (uint32_t i = world->wiring.gate_count; i-- > 0;) {
            give_out(range, world->wiring.gates[i].box, (BlockId)(ID_FIRST_GATE + i), room);
        }
        give_out(range, range, ID_AIR, room);
    }
    return is_uniform(range, room) ? (Chunk){ .uniform = room[0] } : (Chunk){ .cells = room };
}
