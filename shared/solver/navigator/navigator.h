/* The search for someone on foot: from goal to goal, guided by a graph of where jumps may lead. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/step.h"
#include "shared/solver/common/findings.h"
#include "shared/solver/common/time_budget.h"

typedef struct Navigator Navigator;

Navigator *navigator_create(const Stage *stage, TimeBudget *budget);
/* Builds a little more of its graph, or returns false as it gets ready to search from a state,
 * which it copies. If the budget has run out by then, it is fit only to be destroyed. */
bool navigator_chart(Navigator *navigator, const Player *player, const Progress *progress);
/* After that, for a caller in a hurry: see planner_look_ahead. */
bool navigator_look_ahead(Navigator *navigator);
void navigator_destroy(Navigator *navigator); /* Accepts NULL. */

/* Tries every move from one state. It is searching, solved or exhausted. */
SolverStatus navigator_step(Navigator *navigator);

/* As in solver.h. */
SolverProgress navigator_progress(const Navigator *navigator);
const Script *navigator_script(const Navigator *navigator);
bool navigator_next_miss(const Navigator *navigator, uint32_t *cursor, SolverTarget *miss);
