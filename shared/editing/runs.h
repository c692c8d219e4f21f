/* The cells of a tile, in a chunk's order, as runs of equal ones. Equal cells are always equal
 * runs, and a tile that is all alike costs one. */
#pragma once
#include "shared/editing/refcounted_blob.h"
#include "shared/sim/grid.h"

/* A block as the history keeps it. It does not depend on the palette, or on how gates are numbered,
 * so what is painted over holds no place in either. */
typedef uint32_t PaintCode;
enum {
    NO_PAINT = 0,
    PAINT_BLOCK = 1 << 24,  /* Plus its id. */
    PAINT_COLOUR = 2 << 24, /* Plus 0xRRGGBB. */
    PAINT_GATE = 3 << 24,   /* Of the last gate whose box holds the cell. With none, it is air. */
    PAINT_AIR = PAINT_BLOCK + ID_AIR,
};

/* A place in the table of authors. */
typedef uint16_t AuthorId;
enum { NOBODY = 0 };

typedef struct Mark {
    PaintCode paint;
    AuthorId author; /* These two are 0 but in a tile's settled layers. */
    uint16_t above;  /* How many of the tile's coats it lies on top of. */
} Mark;

typedef struct Run {
    Mark mark;
    uint32_t end; /* The cell after it. The last run's is CHUNK_CELLS. */
} Run;

/* The first of a blob's runs. NULL is one run of no paint. */
const Run *runs_of(const Blob *blob);

/* Adds the cells up to `end` to runs that are being made. */
void runs_extend(Buffer *runs, uint32_t end, Mark mark);
/* Frees the buffer. NULL if nothing is painted. */
Blob *runs_finish(Buffer *runs);

/* For going through several lists side by side, with `end` the least of their runs' ends. */
static inline void run_advance(const Run **run, uint32_t end)
{
    *run += (*run)->end == end;
}

static inline uint32_t runs_least_end(const Run *a, const Run *b)
{
    return a->end < b->end ? a->end : b->end;
}
