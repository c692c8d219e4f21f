/* What the opening cuts into in one frame. Only that is drawn with the shader that cuts, which is
 * slow in software. */
#pragma once
#include "client/render/draw_list.h"

/* Cells, as the range that holds them. */
typedef struct CutCells {
    bool any;
    CellRange range;
} CutCells;

/* All zero is empty. */
typedef struct Cutaway {
    CutCells terrain[PASS_COUNT];
    /* Owned. The quads that were taken out of the list's blocks. */
    Mesh blocks[PASS_COUNT];
    /* Owned. The insides of the cubes at the opening's edge. The terrain is only a skin, so without
     * them a cut would show the sky through the rock. */
    Mesh lining;
} Cutaway;

void cutaway_find(Cutaway *cutaway, DrawList *list);
void cutaway_free(Cutaway *cutaway);

/* How much the opening takes from the quads of a pass, from 0 to 1. */
float cutaway_strength(const Opening *opening, Pass pass);
