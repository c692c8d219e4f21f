/* A document's palette. A colour that no cell shows gives up its place to the next new one. */
#pragma once
#include "shared/editing/runs.h"
#include "shared/sim/world.h"

enum { COLOUR_BUCKETS = 2 * MAX_COLOURS };

typedef struct ColourTable {
    Palette palette;
    uint32_t uses[MAX_COLOURS];
    uint16_t buckets[COLOUR_BUCKETS]; /* A hash table of places in the palette, plus 1. */
} ColourTable;

/* With no uses. */
void colour_table_init(ColourTable *table, const Palette *palette);
/* Finds or adds a colour, and counts a use of it. */
bool colour_table_claim(ColourTable *table, uint32_t colour, BlockId *id, Error *error);

/* Adds `change` to the uses of each run's colour. False if some colour is not in the table. */
bool colour_table_count(ColourTable *table, const Blob *runs, int32_t change);
/* Gives a place to each colour that lacks one, and counts the uses of those. */
bool colour_table_admit(ColourTable *table, const Blob *const *runs, size_t count, Error *error);

PaintCode paint_of_block(const Palette *palette, BlockId id);
/* Any gate is ID_FIRST_GATE. A colour must be in the table. */
BlockId block_of_paint(const ColourTable *table, PaintCode paint);
/* Whether any run has a block that the palette may give a colour. */
bool runs_have_colour(const Blob *runs);
