/* The search that needs no model of how anything moves. It keeps the best state of every kind that
 * it has seen, and plays random macro moves on from those that it has tried least. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/sim/step.h"
#include "shared/solver/common/findings.h"
#include "shared/solver/common/time_budget.h"

typedef struct Explorer Explorer;

/* Copies the state to start from. Once the budget has run out, it is fit only to report. */
Explorer *explorer_create(const Stage *stage, const Player *player, const Progress *progress,
                          TimeBudget *budget);
void explorer_destroy(Explorer *explorer); /* Accepts NULL. */

/* Plays on from one state for a few seconds. It never gives up. */
SolverStatus explorer_step(Explorer *explorer);

/* As in solver.h. */
SolverProgress explorer_progress(const Explorer *explorer);
const Script *explorer_script(const Explorer *explorer);
bool explorer_next_miss(const Explorer *explorer, uint32_t *cursor, SolverTarget *miss);
