/* The solver's findings in words. */
#pragma once
#include <stdio.h>

#include "shared/solver/solver.h"

/* One line with no newline, such as "3 of 5 treasures, making for exit 0 1 19". */
void report_progress(const Solver *solver, const World *world, FILE *stream);
/* Why there is no script. A `status` of SOLVER_SEARCHING means that the time ran out. */
void report_failure(const Solver *solver, const World *world, SolverStatus status, FILE *stream);
/* The script, under a comment that gives its time. */
void report_solution(const Solver *solver, const Stage *stage, FILE *stream);
