/* The blocks of an edit that is being read: a clear sheet over the world, which brushes paint on
 * and see through. */
#pragma once
#include "shared/editing/history.h"
#include "shared/formats/brush.h"

/* It is kept from edit to edit, as only what was touched needs wiping. */
typedef struct Sketch {
    Grid sheet;              /* On the tiles' lattice. Each cell is an id plus 1, or 0 if clear. */
    Buffer touched;          /* The indices of its chunks, as uint32_t. */
    bool listed[TILE_COUNT]; /* Whether each is among those. */
    const World *under;
    CellRange bounds;
    CellRange painted; /* Holds all that was, if anything is touched. */
    uint64_t work;
} Sketch;

void sketch_init(Sketch *sketch);
void sketch_free(Sketch *sketch);

/* Wipes it. The world is borrowed. */
void sketch_begin(Sketch *sketch, const World *under);
/* False once the edit's work has passed MAX_EDIT_WORK. */
bool sketch_spend(Sketch *sketch, uint64_t work, Error *error);
/* To a brush, any gate is ID_FIRST_GATE. */
bool sketch_paint(Sketch *sketch, const Brush *brush, Error *error);
/* Lays a coat on each tile that was touched, in their order, and wipes the sheet. */
void sketch_to_coats(Sketch *sketch, const Palette *palette, Transaction *transaction,
                     AuthorId author);

/* The blocks of a whole world, as nobody's settled marks. */
void sketch_world_into(History *history, const World *world);
