/* One check of one world, done a step at a time. It has no thread or clock of its own. */
#pragma once
#include "client/editor/check_report.h"
#include "shared/base/nanos.h"
#include "shared/solver/solver.h"

/* What a run reports first. */
#define CHARTING_SUMMARY "Charting the world."

typedef struct CheckRun CheckRun;

/* Takes over the world. `budget` is borrowed, and may end a long step early. */
CheckRun *check_run_create(World *world, TimeBudget *budget);
void check_run_destroy(CheckRun *run); /* Accepts NULL. */

/* Does a little more, and returns whether there is more to do. `worked` is how long all its steps
 * have taken so far, by which it knows when to give up. */
bool check_run_step(CheckRun *run, Nanos worked);
/* How it stands. Once it has been solved, the report has a new route, which the caller frees. */
void check_run_report(const CheckRun *run, CheckReport *report);
