/* The objects whose place is part of the progress, and not only a function of the clock: crates,
 * homing mines and dynamite. Each has four slots of its own beside its object's. */
#pragma once
#include "shared/sim/object_kinds.h"

enum {
    MAX_CRATES = 512,
    MAX_HOMING_MINES = 256,
    MAX_DYNAMITE = 128,
    MAX_MOVERS = MAX_CRATES + MAX_HOMING_MINES + MAX_DYNAMITE,

    /* After a slot for each axis, which says how far it is from its home. It holds the clock at
     * which a crate began to fall, the seat that a mine follows plus 1, or the seat that lit a
     * stick of dynamite. */
    MOVER_STATE = AXIS_COUNT,
    SLOTS_PER_MOVER,
};

typedef struct Mover {
    Vec3 home; /* The centre. */
    uint16_t object;
    uint16_t first_slot;
} Mover;

typedef struct MoverList {
    const Mover *items; /* In the world's order. */
    uint32_t count;
} MoverList;

typedef struct Movers {
    Mover *all; /* Owned. The lists point into it. */
    uint32_t count;
    MoverList of[MOVER_KIND_COUNT];
    uint16_t *by_object; /* Owned. For each object that is a mover, its index in `all`. */
} Movers;

/* Gives out slots from `first_slot` on. */
void movers_init(Movers *movers, const Object *objects, uint32_t count, uint32_t first_slot);
void movers_free(Movers *movers);
