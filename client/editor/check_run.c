#include "client/editor/check_run.h"

#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/formats/world_lint.h"
#include "shared/sim/step.h"
#include "shared/sim/time_text.h"

enum { MOST_MISSES = MAX_FINDINGS / 2 };
enum { MOST_CELLS = 1 << 28 }; /* The graph takes a byte or so for each. */

static const Nanos PATIENCE = 30 * SECOND; /* For each treasure, and then for the exit. */
static const Nanos SHORTENING = 2 * SECOND;

struct CheckRun {
    World *world;
    TimeBudget *budget;
    Solver *solver; /* NULL before the first step. */
    SolverStatus status;
    bool ended;
    int32_t treasures;
    Nanos worked;
    Nanos gained;        /* What that was at the last treasure, or at the exit. */
    Warnings loose_ends; /* All that `blupi-tool info` warns of. */
};

CheckRun *check_run_create(World *world, TimeBudget *budget)
{
    CheckRun *run = memory_new(1, sizeof *run);
    run->world = world;
    run->budget = budget;
    run->status = SOLVER_CHARTING;
    return run;
}

void check_run_destroy(CheckRun *run)
{
    if (run) {
        solver_destroy(run->solver);
        world_destroy(run->world);
        free(run);
    }
}

static void begin(CheckRun *run)
{
    const World *world = run->world;
    world_check_loaded(world, &run->loose_ends);
    world_lint(world, &run->loose_ends);
    const bool vast = range_volume(world->bounds) > time_budget_room(run->budget, MOST_CELLS);
    if (vast && world_has_exit(world) && world->players == 1) {
        run->status = SOLVER_NO_GRAPH;
        run->ended = true;
    } else {
        run->solver = solver_create_uncharted(world, PROFILE_OF_WORLD, run->budget);
    }
}

static void search(CheckRun *run)
{
    run->status = solver_run(run->solver, 1);
    const int32_t treasures = solver_progress(run->solver).treasures;
    if (treasures > run->treasures || run->status == SOLVER_SOLVED) {
        run->treasures = treasures;
        run->gained = run->worked;
    }
    if (run->status == SOLVER_SEARCHING && run->worked - run->gained > PATIENCE) {
        run->status = SOLVER_UNFINISHED;
    }
}

bool check_run_step(CheckRun *run, Nanos worked)
{
    run->worked = worked;
    if (!run->solver) {
        begin(run);
    } else if (run->status == SOLVER_CHARTING) {
        run->status = solver_chart(run->solver);
        run->gained = worked;
    } else if (run->status == SOLVER_SEARCHING) {
        search(run);
    } else {
        run->budget->over |= worked - run->gained > SHORTENING;
        run->ended = run->status != SOLVER_SOLVED || !solver_shorten_by(run->solver, 1);
    }
    return !run->ended;
}

static void report_route(const CheckRun *run, CheckReport *report)
{
    const Script *script = solver_script(run->solver);
    const Stage stage = stage_of(run->world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, run->world);
    Player player = player_start(&stage, &progress, 0, 0);
    report->ticks = script_length(script);
    report->route = memory_new((size_t)report->ticks + 1, sizeof *report->route);
    report->route[0] = player.position;
    for (int32_t tick = 1; tick <= report->ticks; tick++) {
        player_step(&stage, &progress, &player, script_input(script, tick));
        report->route[tick] = player.position;
    }
    progress_free(&progress);
    report->state = CHECK_SOLVED;
    snprintf(report->summary, sizeof report->summary, "The route that is drawn takes %s.",
             time_text_of(report->ticks).text);
}

static void report_misses(const CheckRun *run, CheckReport *report)
{
    SolverTarget miss;
    for (uint32_t cursor = 0;
         report->finding_count < MOST_MISSES && solver_next_miss(run->solver, &cursor, &miss);) {
        check_report_add_miss(report, &miss);
    }
    char haul[64] = "";
    if (run->world->treasure_count > 0) {
        snprintf(haul, sizeof haul, " The best try had %d of %d treasures.", run->treasures,
                 run->world->treasure_count);
    }
    snprintf(report->summary, sizeof report->summary, "%s%s",
             run->status == SOLVER_EXHAUSTED
                 ? "No way to finish was found."
                 : "No way to finish was found in the time, though a player may know one.",
             haul);
}

static void report_progress(const CheckRun *run, CheckReport *report)
{
    const int32_t total = run->world->treasure_count;
    const float waited = fminf((float)(run->worked - run->gained) / (float)PATIENCE, 1);
    const float had = (float)run->treasures / (float)(total + 1);
    report->state = CHECK_RUNNING;
    report->progress = run->status == SOLVER_SOLVED ? 1 : had + (1 - had) * waited;
    if (run->status == SOLVER_SEARCHING && run->treasures < total) {
        snprintf(report->summary, sizeof report->summary,
                 "Looking for a way: %d of %d treasures so far.", run->treasures, total);
        return;
    }
    const char *doing =
        run->status == SOLVER_CHARTING ? CHARTING_SUMMARY : "Looking for a way to the exit.";
    snprintf(report->summary, sizeof report->summary, "%s",
             run->status == SOLVER_SOLVED ? "Found a way. Tidying it up." : doing);
}

void check_run_report(const CheckRun *run, CheckReport *report)
{
    *report = (CheckReport){ .state = CHECK_UNSOLVED, .progress = 1 };
    if (!run->ended) {
        report_progress(run, report);
    } else if (run->status == SOLVER_SOLVED) {
        report_route(run, report);
    } else if (run->status == SOLVER_NO_EXIT) {
        snprintf(report->summary, sizeof report->summary,
                 "There is no exit, so nobody can finish. Place one, and check again.");
    } else if (run->status == SOLVER_NEEDS_TEAM) {
        report->state = CHECK_FOR_TEAM;
        snprintf(report->summary, sizeof report->summary,
                 "This world is for %u players, and Check plays alone. Try it with friends.",
                 run->world->players);
    } else if (run->status == SOLVER_NO_GRAPH) {
        snprintf(report->summary, sizeof report->summary,
                 "This world is too large to check here. Give it a smaller size.");
    } else {
        report_misses(run, report);
    }
    check_report_add_loose_ends(report, &run->loose_ends);
}
