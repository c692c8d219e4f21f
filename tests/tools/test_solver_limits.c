/* Heaps of objects, and stopping on time. The clock here is the count of looks at it. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/solver/navigator/progress_tree.h"
#include "shared/solver/report.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { ENOUGH_STEPS = 60000 };

#define FIELD "size 32 16 32\nspawn 0 1 0\nfill -16 0 -16 15 0 15 stone\nobject exit 0 1 9\n"
#define LOCKED FIELD "fill -16 1 8 15 6 8 stone\nfill 0 1 8 0 2 8 door-red\n"
#define ROOMY "size 128 64 128\nspawn 0 1 0\nobject exit 60 60 60\n"
#define GRID_OF(line) "repeat 63 2 0 0\nrepeat 63 0 0 2\n" line "\nend\nend\n"

static const struct {
    const char *world, *object;
    int32_t rows, columns;
} HEAPS[] = {
    { FIELD, "treasure", 3, 11 },   { FIELD, "treasure", 3, 100 }, { FIELD, "treasure", 40, 100 },
    { LOCKED, "key-red", 40, 100 }, { FIELD, "shield", 3, 100 },   { FIELD, "checkpoint", 3, 100 },
    { FIELD, "bird", 3, 100 },      { FIELD, "exit", 40, 100 },
};

START_TEST(a_heap_in_one_cell_is_solved)
{
    char text[512];
    snprintf(text, sizeof text,
             "%sobject treasure 4 1 6\nrepeat %d 0 0 0\nrepeat %d 0 0 0\nobject %s 0 1 3\nend\nend",
             HEAPS[_i].world, HEAPS[_i].rows, HEAPS[_i].columns, HEAPS[_i].object);
    World *world = world_from_text(text);
    TimeBudget endless = { 0 };
    Solver *solver = solver_create(world, PROFILE_OF_WORLD, &endless);
    ck_assert_int_eq(solver_run(solver, ENOUGH_STEPS), SOLVER_SOLVED);
    ck_assert_int_eq(solver_progress(solver).treasures, world->treasure_count);
    solver_destroy(solver);
    world_destroy(world);
}
END_TEST

START_TEST(the_progress_tree_keeps_many_changes_of_one_tick)
{
    World *world = world_from_text(FIELD "repeat 200 0 0 0\nobject treasure 0 1 3\nend");
    const uint32_t changes = 199 + (uint32_t)_i;
    Progress first;
    progress_init(&first, world);
    ProgressTree tree;
    progress_tree_init(&tree, world, &first);
    for (uint32_t i = 0; i < changes; i++) {
        progress_set(&tree.progress, object_slot(i), 7);
    }
    progress_tree_record(&tree);
    const ProgressVersion later = tree.version;
    progress_tree_visit(&tree, 0);
    ck_assert_mem_eq(tree.progress.values, first.values, first.count * sizeof *first.values);
    progress_tree_visit(&tree, later);
    for (uint32_t i = 0; i < world->object_count; i++) {
        ck_assert_int_eq(tree.progress.values[object_slot(i)], i < changes ? 7 : 0);
    }
    progress_tree_free(&tree);
    progress_free(&first);
    world_destroy(world);
}
END_TEST

static bool count_down(void *looks)
{
    return --*(int32_t *)looks < 0;
}

/* Checks that little is done after the last look, and that the report fits the status. */
static SolverStatus solve_for(const World *world, int32_t looks)
{
    static const char *const REPORTS[] = {
        [SOLVER_NO_GRAPH] = "time ran out while charting",
        [SOLVER_UNFINISHED] = "time ran out, with",
        [SOLVER_UNCHECKED] = "time ran out while checking",
    };
    TimeBudget budget = { .has_run_out = count_down, .context = &looks };
    Solver *solver = solver_create(world, PROFILE_OF_WORLD, &budget);
    const SolverStatus status = solver_run(solver, INT64_MAX);
    if (status != SOLVER_SOLVED) {
        ck_assert(status >= SOLVER_NO_GRAPH && looks == -1);
        ck_assert_int_lt(budget.spent, budget.next_check + WORK_BETWEEN_CHECKS);
        char text[512] = "";
        FILE *stream = fmemopen(text, sizeof text - 1, "w");
        report_failure(solver, world, status, stream);
        fclose(stream);
        ck_assert_contains(text, REPORTS[status]);
    }
    solver_destroy(solver);
    return status;
}

START_TEST(time_may_run_out_at_any_look)
{
    World *world = world_from_text("size 16 8 8\ncamera side\nspawn -6 1 0\nfill -8 0 0 7 0 0 "
                                   "stone\nfill 3 1 0 3 7 0 door-red\n"
                                   "object key-red -3 1 0\nobject treasure 0 2 0\nobject lift 5 3 "
                                   "0 to 7 3 0\nobject exit 6 1 0");
    bool seen[SOLVER_UNCHECKED + 1] = { false };
    for (int32_t looks = 0; !seen[SOLVER_SOLVED]; looks++) {
        seen[solve_for(world, looks)] = true;
    }
    ck_assert(seen[SOLVER_NO_GRAPH] && seen[SOLVER_UNFINISHED] && seen[SOLVER_UNCHECKED]);
    world_destroy(world);
}
END_TEST

static const char *const LABORIOUS[] = {
    ROOMY GRID_OF("object lift -64 5 -64 to -64 60 -64"),
    ROOMY GRID_OF("object bird -64 5 -64 to -64 60 -64"),
    ROOMY GRID_OF("object lift -64 5 -64 to -64 6 -64 times 600 600 600 600"),
    ROOMY GRID_OF("object exit -64 0 -64"),
    ROOMY GRID_OF("block -64 2 -64 teleporter-1"),
    ROOMY "fill -64 0 -64 63 50 63 water\n",
    "size 512 512 512\nspawn 0 1 0\nobject exit 0 500 0\n",
};

START_TEST(a_graph_that_takes_long_to_build_is_given_up)
{
    World *world = world_from_text(LABORIOUS[_i]);
    for (int32_t looks = 1; looks <= 200; looks *= 14) {
        ck_assert_int_eq(solve_for(world, looks), SOLVER_NO_GRAPH);
    }
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("solver limits", time_may_run_out_at_any_look);
    suite_add_loop(suite, a_heap_in_one_cell_is_solved, COUNT_OF(HEAPS));
    suite_add_loop(suite, the_progress_tree_keeps_many_changes_of_one_tick, 3);
    suite_add_loop(suite, a_graph_that_takes_long_to_build_is_given_up, COUNT_OF(LABORIOUS));
    return suite;
}
