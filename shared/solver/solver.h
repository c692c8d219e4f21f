/* Searches for inputs that collect every treasure and reach the exit without losing a life.
 * It never reads the clock: the same world gives the same result after the same steps. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/stage.h"
#include "shared/solver/time_budget.h"

typedef struct Solver Solver;

typedef enum {
    SOLVER_SEARCHING,
    SOLVER_SOLVED,
    SOLVER_NO_EXIT,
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

/* Borrows the world, which it plays by the rules of a race, and the budget. */
Solver *solver_create(const World *world, ProfileId movement, TimeBudget *budget);
void solver_destroy(Solver *solver); /* Accepts NULL. */

/* Takes up to `steps` more steps, each of which tries every move from one state. */
SolverStatus solver_run(Solver *solver, int64_t steps);
/* Not for a solver that had no exit to look for, or no time to build its graph. */
SolverProgress solver_progress(const Solver *solver);
/* Once solved. Borrowed from the solver. */
const Script *solver_script(const Solver *solver);
/* Goes through what the best route lacks and the search has tried for. `*cursor` starts at 0. */
bool solver_next_miss(const Solver *solver, uint32_t *cursor, SolverTarget *miss);

/* Whether a script, played from the start, loses no life and ends on the tick it finishes. */
bool script_solves(const Stage *stage, const Script *script, TimeBudget *budget);
