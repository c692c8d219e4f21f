/* How a search stands, and what it has missed. */
#pragma once
#include "shared/sim/units.h"

typedef enum {
    SOLVER_SEARCHING,
    SOLVER_CHARTING, /* It has yet to begin searching. */
    SOLVER_SOLVED,
    SOLVER_NO_EXIT,
    SOLVER_NEEDS_TEAM,
    SOLVER_EXHAUSTED, /* It has tried all that it can think of. */
    /* The budget ran out: */
    SOLVER_NO_GRAPH,   /* before the search began, */
    SOLVER_UNFINISHED, /* during it, */
    SOLVER_UNCHECKED,  /* or while a solution was being played from the start. */
} SolverStatus;

/* Something in a world to be reached. */
typedef struct SolverTarget {
    const char *name; /* As in a world file. NULL for none. */
    Vec3 place;       /* The same: the floor of its cell. */
    int32_t distance; /* The least between its centre and the body's, in units, if ever missed. */
    Vec3 feet;        /* Where that was. */
} SolverTarget;

typedef struct SolverProgress {
    int64_t steps;
    int32_t treasures;   /* On the best route so far. */
    SolverTarget target; /* Of the present search. */
} SolverProgress;
