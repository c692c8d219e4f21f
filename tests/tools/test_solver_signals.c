/* Small worlds that can only be finished by working their wiring: all side-on, and the first few in
 * three dimensions too. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/solver/report.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { ENOUGH_STEPS = 100000, CHASE_WORLDS = 3 };

/* Everything lies along X, in a trench three blocks wide whose floor is at y = 1. */
#define TRENCH                                                       \
    "size 56 16 6\nunderside void\nmovement compact\nspawn -6 1 0\n" \
    "fill -13 0 -2 27 15 2 stone\nfill -12 1 -1 26 14 1 air\nobject exit 24 1 0\n"
#define GATE(x, needs) "gate " #x " 1 -1 " #x " 14 1 needs " needs "\n"
#define CHASM "fill 2 0 -1 12 0 1 air\n"
#define FERRY CHASM "object lift 2 0 0 to 12 0 0 speed 3 needs a\n"

static const char *const WORLDS[] = {
    "object lever -10 1 0 sends a\nobject lever -2 3 0 sends b\nobject lever 9 1 0 sends c\n" GATE(
        4, "a b") GATE(14, "c"),
    "object crate -3 1 0\nobject plate 0 1 0 sends a\n" GATE(8, "a"),
    "object plate 3 1 0 sends a\n" GATE(4, "a"),
    FERRY "object lever -10 1 0 sends a\n",
    FERRY "object crate -8 1 0\nobject plate -11 1 0 sends a\n",
    /* The lever that opens the way to the treasure also takes the bridge away. */
    "object lever -6 1 0 sends a\nobject treasure -11 1 0\ngate 2 0 -1 12 0 1 needs a\n" GATE(-9,
                                                                                              "a"),
};

static SolverStatus solve(const char *view, const char *lines, int64_t steps, char *report,
                          size_t room)
{
    char text[1024];
    snprintf(text, sizeof text, TRENCH "camera %s\n%s", view, lines);
    World *world = world_from_text(text);
    TimeBudget endless = { 0 };
    Solver *solver = solver_create(world, PROFILE_OF_WORLD, &endless);
    const SolverStatus status = solver_run(solver, steps);
    FILE *stream = fmemopen(report, room - 1, "w");
    if (status != SOLVER_SOLVED) {
        report_failure(solver, world, status, stream);
    }
    fclose(stream);
    solver_destroy(solver);
    world_destroy(world);
    return status;
}

START_TEST(a_wired_world_is_solved)
{
    char report[1024] = "";
    const bool side_on = _i < (int)COUNT_OF(WORLDS);
    const SolverStatus status =
        solve(side_on ? "side" : "chase", WORLDS[(size_t)_i % COUNT_OF(WORLDS)], ENOUGH_STEPS,
              report, sizeof report);
    ck_assert_msg(status == SOLVER_SOLVED, "%s", report);
}
END_TEST

START_TEST(a_lever_that_is_shut_away_is_named)
{
    char report[1024] = "";
    ck_assert_int_ne(
        solve("side", "object lever 9 1 0 sends a\n" GATE(4, "a"), 5000, report, sizeof report),
        SOLVER_SOLVED);
    ck_assert_contains(report, "could not reach lever 9 1 0");
}
END_TEST

START_TEST(a_world_for_a_team_is_refused_before_any_search)
{
    char report[1024] = "";
    ck_assert_int_eq(solve("side", "players 2\n", 0, report, sizeof report), SOLVER_NEEDS_TEAM);
    ck_assert_contains(report, "not for one player: it needs 2 players");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("solver signals", a_lever_that_is_shut_away_is_named,
                            a_world_for_a_team_is_refused_before_any_search);
    suite_add_loop(suite, a_wired_world_is_solved, COUNT_OF(WORLDS) + CHASE_WORLDS);
    return suite;
}
