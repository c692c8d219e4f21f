/* What the cone cuts into in one frame. Only that is drawn with the shader that cuts, which is
 * slow in software. */
#pragma once
#include "client/render/draw_list.h"

/* Cells, as the range that holds them. */
typedef struct CutCells {
    bool any;
    CellRange range;
} CutCells;

/* All zero is empty. It owns its meshes. */
typedef struct Cutaway {
    CutCells terrain[PASS_COUNT];
    Mesh blocks[PASS_COUNT]; /* Quads to cut, taken from the list and from the terrain's solids. */
    Mesh spared;             /* The rest of the solids of the chunks that those came from. */
    /* The terrain is only a skin, so a cut would show the sky through the rock. The cubes at the
     * cone's edge are therefore lined: these are their insides, from that edge outward. */
    Mesh lining;
    Mesh unsorted, unclipped; /* Scratch space. */
} Cutaway;

/* Moves the grilles among the sprites, made faint within the cone. */
void cutaway_thin_grilles(DrawList *list);
void cutaway_find(Cutaway *cutaway, DrawList *list);
/* Then takes in the solids of a chunk that has cells to cut. */
void cutaway_add_solids(Cutaway *cutaway, const CutawayCone *cone, const Mesh *solids);
void cutaway_free(Cutaway *cutaway);

/* How much the cone takes from the quads of a pass, from 0 to 1. */
float cutaway_strength(const CutawayCone *cone, Pass pass);
