/* Block storage, in cubic chunks of which a uniform one is a single value.
 * Coordinates here are storage coordinates, which start at 0. */
#pragma once
#include "shared/sim/block.h"
#include "shared/sim/cell_range.h"

enum {
    CHUNK_BITS = 4,
    CHUNK_SIDE = 1 << CHUNK_BITS,
    CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE,
    MAX_WORLD_SIDE = 512,
    MAX_GRID_MIB = 64,
};

typedef struct Chunk {
    BlockId *cells; /* Owned. NULL if every cell is `uniform`. */
    BlockId uniform;
} Chunk;

typedef struct Grid {
    Cell size;       /* In cells. */
    Cell chunk_size; /* In chunks. */
    Chunk *chunks;
    uint32_t chunk_count;
    uint32_t mixed_count; /* Chunks with cells of their own. */
} Grid;

/* All air. Each side is from 1 to MAX_WORLD_SIDE. */
void grid_init(Grid *grid, Cell size);
void grid_free(Grid *grid);

/* Fills a range inside the grid. False if that would take more than MAX_GRID_MIB. */
bool grid_fill(Grid *grid, CellRange range, BlockId id);
/* Gives a chunk cells of its own to write to. NULL if that would take more than MAX_GRID_MIB. */
BlockId *grid_open_chunk(Grid *grid, uint32_t index);
void grid_make_uniform(Grid *grid, uint32_t index, BlockId id);
/* Stores each chunk that has turned out uniform as one value. */
void grid_compact(Grid *grid);
/* The cells of a chunk that are inside the grid. */
CellRange grid_chunk_range(const Grid *grid, uint32_t index);
/* Adds the number of cells with each id to `counts`. */
void grid_count(const Grid *grid, uint32_t counts[BLOCK_ID_COUNT]);

static inline uint32_t grid_chunk_index(const Grid *grid, Cell cell)
{
    return (uint32_t)((cell.x >> CHUNK_BITS) +
                      grid->chunk_size.x *
                          ((cell.z >> CHUNK_BITS) + grid->chunk_size.z * (cell.y >> CHUNK_BITS)));
}

static inline uint32_t grid_index_in_chunk(Cell cell)
{
    enum { MASK = CHUNK_SIDE - 1 };
    return (uint32_t)((cell.x & MASK) +
                      CHUNK_SIDE * ((cell.z & MASK) + CHUNK_SIDE * (cell.y & MASK)));
}

static inline bool grid_holds(const Grid *grid, Cell cell)
{
    return (uint32_t)cell.x < (uint32_t)grid->size.x && (uint32_t)cell.y < (uint32_t)grid->size.y &&
           (uint32_t)cell.z < (uint32_t)grid->size.z;
}

/* The cell must be inside the grid. */
static inline BlockId grid_get(const Grid *grid, Cell cell)
{
    const Chunk *chunk = &grid->chunks[grid_chunk_index(grid, cell)];
    return chunk->cells ? chunk->cells[grid_index_in_chunk(cell)] : chunk->uniform;
}

/* The chunks that a range of cells touches, in chunks. */
CellRange range_in_chunks(CellRange range);
/* The first cell of a chunk that is given in chunks. */
static inline Cell chunk_corner(Cell chunk)
{
    return cell_of(chunk.x * CHUNK_SIDE, chunk.y * CHUNK_SIDE, chunk.z * CHUNK_SIDE);
}
