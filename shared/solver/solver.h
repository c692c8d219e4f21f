/* Searches for inputs that collect every treasure and reach the exit without losing a life.
 * It never reads the clock: the same world gives the same result after the same steps. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/stage.h"
#include "shared/solver/common/findings.h"
#include "shared/solver/common/time_budget.h"

typedef struct Solver Solver;

/* Borrows the world, which it plays by the rules of a race, and the budget. */
Solver *solver_create(const World *world, ProfileId movement, TimeBudget *budget);
/* The same, going on from the end of `lead`, which may be any script. */
Solver *solver_create_from(const World *world, ProfileId movement, const Script *lead,
                           TimeBudget *budget);
/* For a caller who must never wait long, and so charts the world in steps of its own. */
Solver *solver_create_uncharted(const World *world, ProfileId movement, TimeBudget *budget);
/* One such step: a column of cells, the jumps from a spot, or one search of the graph. It is to be
 * called until it returns something other than SOLVER_CHARTING. */
SolverStatus solver_chart(Solver *solver);
void solver_destroy(Solver *solver); /* Accepts NULL. */

/* Takes up to `steps` more steps, each of which tries some moves from one state. */
SolverStatus solver_run(Solver *solver, int64_t steps);
/* Once solved: cuts the wandering out of what it found, as far as the budget allows. It
 * returns true, with the script as it was, if it needs more steps. */
bool solver_shorten_by(Solver *solver, int64_t steps);
void solver_shorten(Solver *solver); /* All at once. */
/* Not for a solver that had no exit to look for, a world for a team, or no time to build its graph.
 */
SolverProgress solver_progress(const Solver *solver);
/* Once solved, with any lead. Borrowed from the solver. */
const Script *solver_script(const Solver *solver);
/* Goes through what the best route lacks and the search has tried for. `*cursor` starts at 0. */
bool solver_next_miss(const Solver *solver, uint32_t *cursor, SolverTarget *miss);

/* Whether a script, played from the start, loses no life and ends on the tick it finishes. */
bool script_solves(const Stage *stage, const Script *script, TimeBudget *budget);
