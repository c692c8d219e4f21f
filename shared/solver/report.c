#include "shared/solver/report.h"

/* In blocks, with no more decimals than it takes, up to two. */
static void write_point(Vec3 point, FILE *stream)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        fprintf(stream, " %g", divide_rounded(point.at[axis], BLOCK / 100) / 100.0);
    }
}

void report_progress(const Solver *solver, const World *world, FILE *stream)
{
    const SolverProgress progress = solver_progress(solver);
    fprintf(stream, "%d of %d treasures", progress.treasures, world->treasure_count);
    if (progress.target.name) {
        fprintf(stream, ", making for %s", progress.target.name);
        write_point(progress.target.place, stream);
    }
}

void report_failure(const Solver *solver, const World *world, SolverStatus status, FILE *stream)
{
    if (status == SOLVER_NO_EXIT) {
        fputs("the world has no exit, so there is nothing to solve: add a line such as "
              "'object exit 0 1 19'\n",
              stream);
        return;
    }
    if (status == SOLVER_NEEDS_TEAM) {
        fprintf(stream,
                "the world is not for one player: it needs %u players ('players %u'), and the "
                "solver plays alone\n",
                world->players, world->players);
        return;
    }
    if (status == SOLVER_NO_GRAPH) {
        fputs("no solution: time ran out while charting the world, before the search began: allow "
              "more with --seconds\n",
              stream);
        return;
    }
    if (status == SOLVER_UNCHECKED) {
        fputs("no solution: time ran out while checking the route that it found: allow more with "
              "--seconds\n",
              stream);
        return;
    }
    fprintf(stream, "no solution: %s, with %d of %d treasures on the best route\n",
            status == SOLVER_EXHAUSTED ? "the search was exhausted" : "time ran out",
            solver_progress(solver).treasures, world->treasure_count);
    SolverTarget miss;
    for (uint32_t cursor = 0; solver_next_miss(solver, &cursor, &miss);) {
        const bool touched = miss.distance < CONTACT_RADIUS;
        fprintf(stream, "  %s %s", touched ? "could not fit in" : "could not reach", miss.name);
        write_point(miss.place, stream);
        if (touched) {
            fputs(": it can be touched, but no route went on from there to the rest", stream);
        } else {
            fprintf(stream, ": came within %.1f blocks, at", (double)miss.distance / BLOCK);
            write_point(miss.feet, stream);
        }
        fputc('\n', stream);
    }
}

void report_solution(const Solver *solver, const Stage *stage, FILE *stream)
{
    const Script *script = solver_script(solver);
    const int32_t ticks = script_length(script);
    fprintf(stream, "# %s, with %s movement: finished in %.2f s (%d ticks)\n", stage->world->name,
            PROFILE_NAMES[stage->profile - PROFILES], (double)ticks / TICKS_PER_SECOND, ticks);
    script_write(script, stream);
}
