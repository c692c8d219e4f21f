/* The history of a cube of cells. Tiles are as large as chunks, but lie on a lattice that covers
 * the largest world, so a change of size moves none.
 *
 * An edit that can still be undone or redone is a coat. An older one is settled: of those, each
 * cell keeps only the last mark of each of its last few authors, which is what a revert needs. A
 * tile never changes: each function returns a new one. NULL is a tile that nothing has touched. */
#pragma once
#include "shared/editing/history_limits.h"
#include "shared/editing/runs.h"

enum {
    TILES_PER_SIDE = MAX_WORLD_SIDE / CHUNK_SIDE,
    TILE_COUNT = TILES_PER_SIDE * TILES_PER_SIDE * TILES_PER_SIDE,
    SETTLED_LAYERS = REVERT_DEPTH + 1,
};

/* Counts a document's edits from 1. */
typedef uint32_t StepNumber;

typedef struct Coat {
    Blob *runs;
    StepNumber step;
    AuthorId author;
    bool undone;
} Coat;

typedef struct Tile {
    Blob *settled[SETTLED_LAYERS]; /* Runs. The top one is first. */
    Blob *shown;                   /* Runs of what all this comes to, with no paint for air. */
    uint32_t coat_count;
    Coat coats[]; /* The oldest is first. */
} Tile;

/* Takes over the blobs. */
Tile *tile_new(Blob *const settled[SETTLED_LAYERS], const Coat *coats, uint32_t coat_count);
void tile_destroy(Tile *tile);

/* Takes over the coat's runs. */
Tile *tile_painted(const Tile *tile, Coat coat);
Tile *tile_with_undone(const Tile *tile, StepNumber step, bool undone);
/* Without that coat: it is settled, or if it is undone, forgotten. */
Tile *tile_retired(const Tile *tile, StepNumber step);
/* Without anything that the author did. */
Tile *tile_reverted(const Tile *tile, AuthorId author);
/* With the author's settled marks as nobody's. */
Tile *tile_disowned(const Tile *tile, AuthorId author);

bool tile_has_author(const Tile *tile, AuthorId author);
uint64_t tile_hash(const Tile *tile);
/* In bytes, as blob_cost counts them. */
uint32_t tile_cost(const Tile *tile);
uint32_t coat_cost(const Coat *coat);

static inline Blob *tile_shown(const Tile *tile)
{
    return tile ? tile->shown : NULL;
}

/* From gameplay coordinates to the lattice's, which start at 0. */
static inline Cell lattice_offset(void)
{
    return cell_of(MAX_WORLD_SIDE / 2, 0, MAX_WORLD_SIDE / 2);
}

/* The tiles that a range of gameplay cells touches, counted in tiles. */
static inline CellRange range_in_tiles(CellRange range)
{
    return range_in_chunks(range_moved(range, lattice_offset()));
}

static inline uint32_t tile_index(Cell tile)
{
    return (uint32_t)(tile.x + TILES_PER_SIDE * (tile.z + TILES_PER_SIDE * tile.y));
}

/* Its gameplay cells. */
CellRange tile_range(uint32_t index);
