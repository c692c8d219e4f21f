/* The search for someone on foot: from goal to goal, guided by a graph of where jumps may lead. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/step.h"
#include "shared/solver/common/findings.h"
#include "shared/solver/common/time_budget.h"

typedef struct Navigator Navigator;

/* Copies the state to start from. If the budget runs out, it is fit only to be destroyed. */
Navigator *navigator_create(const Stage *stage, const Player *player, const Progress *progress,
                            TimeBudget *budget);
void navigator_destroy(Navigator *navigator); /* Accepts NULL. */

/* Tries every move from one state. It is searching, solved or exhausted. */
SolverStatus navigator_step(Navigator *navigator);

/* As in solver.h. */
SolverProgress navigator_progress(const Navigator *navigator);
const Script *navigator_script(const Navigator *navigator);
bool navigator_next_miss(const Navigator *navigator, uint32_t *cursor, SolverTarget *miss);
