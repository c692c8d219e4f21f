/* The cells of a world that have something to remember, grouped into mechanisms: a door, a switch,
 * one plank of a bridge. Each mechanism gets a slot in a round's progress. */
#pragma once
#include "shared/sim/grid.h"

enum { MAX_CHANGING_CELLS = 4096 };

typedef struct Mechanism {
    BlockId id;
    Cell middle;      /* The middle one of its cells. */
    uint32_t partner; /* The next mechanism with the same id, in a ring. Itself if it is alone. */
} Mechanism;

typedef struct MechanismCell {
    Cell cell;
    uint32_t mechanism;
} MechanismCell;

typedef struct Mechanisms {
    Mechanism *items;
    uint32_t count;
    MechanismCell *cells; /* Sorted, for a binary search. */
    uint32_t cell_count;
} Mechanisms;

/* `origin` is the gameplay cell that the grid stores first, and `memories` each id's BlockMemory.
 * In a side-on world, cells behind one another are always one mechanism. The grid has at most
 * MAX_CHANGING_CELLS such cells, all in the chunks that `marked` is true for, unless it is NULL. */
void mechanisms_init(Mechanisms *mechanisms, const Grid *grid, Cell origin,
                     const uint8_t memories[BLOCK_ID_COUNT], const bool *marked, bool side_on);
void mechanisms_free(Mechanisms *mechanisms);
/* The mechanism in a cell whose block has memory. */
uint32_t mechanism_at(const Mechanisms *mechanisms, Cell cell);
