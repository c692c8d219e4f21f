/* The order of goals, worlds that cannot be finished, and what is said about them. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "shared/solver/report.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { ENOUGH_STEPS = 60000, TEXT_BYTES = 1 << 14 };

#define VOID "size 40 16 60\nunderside void\n"
/* A passage along X, seen from the side, too low for much of a jump. */
#define PASSAGE VOID "camera side\nspawn 0 1 0\nfill -3 0 0 7 3 0 stone\nfill -2 1 0 6 2 0 air\n"

typedef struct Outcome {
    SolverStatus status;
    char text[TEXT_BYTES]; /* The script, or why there is none. */
} Outcome;

static Outcome solve_in_slices(const char *text, int64_t steps, int64_t slice)
{
    World *world = world_from_text(text);
    TimeBudget endless = { 0 };
    Solver *solver = solver_create(world, PROFILE_OF_WORLD, &endless);
    Outcome outcome = { SOLVER_SEARCHING, "" };
    for (; steps > 0; steps -= slice) {
        outcome.status = solver_run(solver, slice);
    }
    FILE *stream = fmemopen(outcome.text, sizeof outcome.text - 1, "w");
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    if (outcome.status == SOLVER_SOLVED) {
        report_solution(solver, &stage, stream);
    } else {
        report_failure(solver, world, outcome.status, stream);
    }
    fclose(stream);
    solver_destroy(solver);
    world_destroy(world);
    return outcome;
}

static Outcome solve(const char *text)
{
    return solve_in_slices(text, ENOUGH_STEPS, ENOUGH_STEPS);
}

static const char *const TRAPS[] = {
    /* The nearest treasure is down a drop, and the other must come first. */
    VOID "spawn 0 7 0\nfill 0 6 -25 0 6 0 stone\nfill 0 0 1 0 0 4 stone\n"
         "object treasure 0 1 2\nobject treasure 0 7 -25\nobject exit 0 1 4\n",
    /* The same, but what allows no return is lava, crossed with the only shield. */
    VOID "camera side\nspawn 0 5 0\nfill -19 0 0 19 9 0 stone\nfill -18 5 0 1 6 0 air\n"
         "fill 1 1 0 1 4 0 air\nfill 1 1 0 12 2 0 air\nfill 5 0 0 8 0 0 lava\n"
         "block 1 0 0 spring\nobject shield 3 1 0\nobject treasure 10 1 0\n"
         "object treasure -18 5 0\nobject exit 12 1 0\n",
    /* One key opens one door, so the second key is needed although the first is in hand. */
    VOID "spawn 0 1 0\nfill -4 0 -1 1 3 13 stone\nfill 0 1 0 0 2 12 air\nfill -3 1 5 0 2 5 air\n"
         "fill 0 1 3 0 2 3 door-red\nfill 0 1 10 0 2 10 door-red\nobject key-red 0 1 1\n"
         "object key-red -3 1 5\nobject exit 0 1 12\n",
    /* The shield lies on the way to a treasure, and must be left for the lava. */
    VOID "spawn 0 1 0\nfill -1 0 -28 1 0 20 stone\nfill -1 0 3 1 0 16 lava\nobject shield 0 1 -2\n"
         "object treasure 0 1 -28\nobject exit 0 1 19\n",
};

START_TEST(a_trap_of_ordering_is_avoided)
{
    const Outcome outcome = solve(TRAPS[_i]);
    ck_assert_msg(outcome.status == SOLVER_SOLVED, "%.900s", outcome.text);
}
END_TEST

static const struct {
    const char *world;
    const char *named;
    const char *not_named;
} HOPELESS[] = {
    { PASSAGE "object treasure 2 1 0\nobject treasure 1 6 0\nobject exit 6 1 0\n",
      "could not reach treasure 1 6 0: came within 4.2 blocks", "treasure 2 1 0" },
    { PASSAGE "fill 4 1 0 4 2 0 stone\nobject treasure -2 1 0\nobject exit 6 1 0\n",
      "could not reach exit 6 1 0: came within 2.9 blocks, at 3.15", "reach treasure" },
    { PASSAGE "fill 3 1 0 3 2 0 door-green\nobject key-green 5 1 0\nobject exit 6 1 0\n",
      "could not reach key-green 5 1 0", "treasure " },
    { PASSAGE "fill 1 0 0 6 0 0 lava\nobject treasure 6 1 0\nobject exit -2 1 0\n",
      "could not reach treasure 6 1 0", "exit" },
};

START_TEST(what_cannot_be_reached_is_named)
{
    const Outcome outcome = solve(HOPELESS[_i].world);
    ck_assert_int_eq(outcome.status, SOLVER_EXHAUSTED);
    ck_assert_contains(outcome.text, "the search was exhausted");
    ck_assert_contains(outcome.text, HOPELESS[_i].named);
    ck_assert_ptr_null(strstr(outcome.text, HOPELESS[_i].not_named));
}
END_TEST

START_TEST(a_treasure_that_costs_a_life_is_told_from_one_out_of_reach)
{
    const Outcome outcome =
        solve(VOID "camera side\nspawn 0 9 0\nblock 0 8 0 stone\nobject exit 0 9 0\n"
                   "object treasure 2 3 0\n");
    ck_assert_contains(outcome.text, "could not fit in treasure 2 3 0: it can be touched");
}
END_TEST

START_TEST(a_search_cut_short_says_where_it_was)
{
    const Outcome outcome = solve_in_slices(TRAPS[0], 5, 5);
    ck_assert_contains(outcome.text, "time ran out, with 0 of 2 treasures");
    ck_assert_contains(outcome.text, "treasure 0 7 -25");
}
END_TEST

START_TEST(a_world_needs_an_exit)
{
    const Outcome outcome = solve(PASSAGE);
    ck_assert_int_eq(outcome.status, SOLVER_NO_EXIT);
    ck_assert_contains(outcome.text, "has no exit");
}
END_TEST

/* Seeded stepping stones, each an easy jump from the last, and some with a treasure. */
START_TEST(the_script_does_not_depend_on_how_the_steps_are_taken)
{
    Random random = { (uint64_t)_i };
    char text[2048] = VOID "spawn 0 5 -25\n";
    Cell stone = cell_of(0, 4, -25);
    for (int32_t left = 12; left >= 0; left--) {
        const char *const kind = left == 0 ? "exit" : left % 3 == 1 ? "treasure" : "egg";
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "block %d %d %d stone\nobject %s %d %d %d\n", stone.x, stone.y, stone.z, kind,
                 stone.x, stone.y + 2, stone.z);
        stone.x += random_between(&random, -1, 1);
        stone.y = clamp_i32(stone.y + random_between(&random, -1, 1), 0, 10);
        stone.z += random_between(&random, 2, 4);
    }
    const Outcome whole = solve(text);
    ck_assert_int_eq(whole.status, SOLVER_SOLVED);
    ck_assert_contains(whole.text, "with classic movement: finished in");
    const Outcome sliced = solve_in_slices(text, ENOUGH_STEPS, 7);
    ck_assert_str_eq(whole.text, sliced.text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("solver failures", a_treasure_that_costs_a_life_is_told_from_one_out_of_reach,
                 a_search_cut_short_says_where_it_was, a_world_needs_an_exit);
    suite_add_loop(suite, a_trap_of_ordering_is_avoided, COUNT_OF(TRAPS));
    suite_add_loop(suite, what_cannot_be_reached_is_named, COUNT_OF(HOPELESS));
    suite_add_loop(suite, the_script_does_not_depend_on_how_the_steps_are_taken, 3);
    return suite;
}
