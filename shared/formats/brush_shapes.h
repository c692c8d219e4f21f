/* The solids that a world file paints with. All integers, so a file gives the same blocks on every
 * machine. */
#pragma once
#include "shared/sim/world.h"

/* Each is the largest of its kind that fits the brush's box. */
typedef enum {
    BRUSH_BOX,
    BRUSH_BALL,
    BRUSH_CYLINDER, /* Upright. */
    BRUSH_CONE,     /* Point up. */
    BRUSH_ISLAND,   /* A cone with its point down. */
    BRUSH_SHAPE_COUNT,
} BrushShape;

enum { ANY_BLOCK = -1 };

typedef struct Brush {
    BrushShape shape;
    CellRange box;
    BlockId block;
    int32_t replacing; /* Paints only cells with this id, or ANY_BLOCK. */
    int32_t on;        /* Paints only cells just above this id, or ANY_BLOCK. */
    int32_t percent;   /* Paints this share of cells, picked by their coordinates. */
} Brush;

/* One that paints every cell. */
static inline Brush brush_of_box(CellRange box, BlockId block)
{
    return (
        Brush){ BRUSH_BOX, box, block, .replacing = ANY_BLOCK, .on = ANY_BLOCK, .percent = 100 };
}

/* What a brush paints on. Both functions get cells inside the bounds, but `block` also those just
 * below. */
typedef struct BrushTarget {
    CellRange bounds;
    BlockId (*block)(const void *context, Cell cell);
    bool (*fill)(void *context, CellRange range, BlockId id, Error *error);
    void *context;
} BrushTarget;

/* Whether it paints its whole box, without looking at any cell. */
bool brush_is_plain(const Brush *brush);
/* By its shape and percentage alone, for a cell of its box. */
bool brush_covers(const Brush *brush, Cell cell);
bool brush_paint_on(const BrushTarget *surface, const Brush *brush, Error *error);
bool brush_paint(World *world, const Brush *brush, Error *error);
