/* The blocks of an edit that is being read: a clear sheet over the world, which brushes paint on
 * and see through. */
#pragma once
#include "shared/editing/history.h"
#include "shared/formats/brush_shapes.h"

/* It is kept from edit to edit, as only what was touched needs wiping. */
typedef struct ScratchLayer {
    Grid sheet;              /* On the tiles' lattice. Each cell is an id plus 1, or 0 if clear. */
    Buffer touched;          /* The indices of its chunks, as uint32_t. */
    bool listed[TILE_COUNT]; /* Whether each is among those. */
    const World *under;
    CellRange bounds;
    CellRange painted; /* Holds all that was, if anything is touched. */
    uint64_t work;
} ScratchLayer;

void scratch_layer_init(ScratchLayer *layer);
void scratch_layer_free(ScratchLayer *layer);

/* Wipes it. The world is borrowed. */
void scratch_layer_begin(ScratchLayer *layer, const World *under);
/* False once the edit's work has passed MAX_EDIT_WORK. */
bool scratch_layer_spend(ScratchLayer *layer, uint64_t work, Error *error);
/* To a brush, any gate is ID_FIRST_GATE. */
bool scratch_layer_paint(ScratchLayer *layer, const Brush *brush, Error *error);
/* Lays a coat on each tile that was touched, in their order, and wipes the sheet. */
void scratch_layer_to_coats(ScratchLayer *layer, const Palette *palette, Transaction *transaction,
                            AuthorId author);

/* The blocks of a whole world, as nobody's settled marks. */
void scratch_layer_settle_world(History *history, const World *world);
