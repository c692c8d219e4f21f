/* Small worlds that can only be finished with a form, a power or a mover. Each is solved side-on
 * under the original's contacts, and in three dimensions under ours. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/solver/explorer/explorer.h"
#include "shared/solver/report.h"
#include "shared/solver/shortener/shortener.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { ENOUGH_ROLLOUTS = 60000 };

#define SIDE_ON "camera side\ncontacts original\n"

/* Everything lies along X, in a trench three blocks wide whose floor is at y = 1. */
#define TRENCH                                                       \
    "size 56 16 6\nunderside void\nmovement compact\nspawn -6 1 0\n" \
    "fill -13 0 -2 27 15 2 stone\nfill -12 1 -1 26 14 1 air\n"
#define CLIFF(top) "fill 6 1 -1 26 " #top " 1 stone\nobject exit 8 " #top ".99 0\n"
#define CHASM(last) "fill 0 0 -1 " #last " 0 1 air\nobject exit 24 1 0\n"
/* A passage one block high. */
#define TUNNEL "fill 0 2 -1 20 14 1 stone\nobject exit 24 1 0\n"

#define MINES_AT(x) "repeat 3 0 0 1\nobject mine " #x " 1 -1\nend\n"

static const struct {
    const char *name;
    const char *world;
    const char *means;
    bool only_side_on;
} CASES[] = {
    { "helicopter", CLIFF(10), "object helicopter -10 1 0\n", false },
    { "hovercraft", CHASM(4), "object hovercraft -10 1 0\n", false },
    { "jeep", TUNNEL "fill 4 0 -1 16 0 1 spike\nfill 4 1 -1 16 1 1 saw\n" MINES_AT(18),
      "object jeep -10 1 0\n", false },
    { "skateboard", CHASM(2) "fill -12 3 -1 26 14 1 stone\n", "object skateboard -10 1 0\n",
      false },
    { "bars", CHASM(12), "fill 0 2 0 12 2 0 bar\n", false },
    { "ladder of bars", CLIFF(8), "fill 5 3 0 5 8 0 bar\n", false },
    { "balloon", CLIFF(10), "object wasp -10 1 0\n", false },
    { "glide", CHASM(12) "fill -12 1 -1 -1 4 1 stone\nspawn -6 5 0\n", "block -2 5 0 crusher\n",
      true },
    { "lollipop", CLIFF(5), "object lollipop -10 1 0\n", false },
    { "potion", TUNNEL "fill 4 1 -1 16 1 1 saw\n", "object potion -10 1 0\n", false },
    { "push", CLIFF(3), "object crate -3 1 0\n", false },
    { "pull", CLIFF(3), "object crate -12 1 0\n", false },
    { "stack", CLIFF(4) "fill -12 1 -1 -5 1 1 stone\nspawn -10 2 0\nobject crate -1 1 0\n",
      "object crate -8 2 0\n", true },
    /* The crates are wedged: blocks stop a push and a pull. */
    { "dynamite",
      TUNNEL "fill 1 1 -1 4 1 1 stone\nfill 1 1 0 3 1 0 air\nfill 3 2 0 5 2 0 air\nobject crate 3 "
             "1 0\nobject crate 3 2 0\n",
      "object dynamite -10 1 0\n", false },
    { "past an inverter and homing mines",
      CLIFF(3) "object inverter -3 1 0\nobject homing-mine 0 2 0\nobject homing-mine 3 3 0\n",
      "block 5 1 0 stone\n", false },
    { "a lift that is long in coming", CHASM(12), "object lift 12 0 0 to 0 0 0 times 30 5 1 5\n",
      true },
    /* Water wrecks a helicopter, and the way back from the treasure needs the same one. */
    { "park and return",
      "fill -9 0 -1 26 0 1 air\nfill -3 6 -1 26 6 1 stone\nfill 0 8 -1 26 14 1 stone\nfill 3 7 -1 "
      "3 7 1 water\nspawn -11 1 0\nobject treasure 26 7 0\nobject exit -11 12 0\n",
      "object helicopter -11 1 0\n", true },
};

typedef struct Attempt {
    int32_t rollouts;
    bool solved;
} Attempt;

static Attempt explore_world(const char *text, int32_t rollouts)
{
    World *world = world_from_text(text);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    const Player player = player_start(&stage, &progress, 0, 0);
    TimeBudget endless = { 0 };
    Explorer *explorer = explorer_create(&stage, &player, &progress, &endless);
    Attempt attempt = { 0 };
    while (!attempt.solved && attempt.rollouts++ < rollouts) {
        attempt.solved = explorer_step(explorer) == SOLVER_SOLVED;
    }
    ck_assert(script_solves(&stage, explorer_script(explorer), &endless) == attempt.solved);
    explorer_destroy(explorer);
    progress_free(&progress);
    world_destroy(world);
    return attempt;
}

static Attempt explore(const char *view, const char *lines, const char *means, int32_t rollouts)
{
    char text[1024];
    snprintf(text, sizeof text, TRENCH "%s%s%s", view, lines, means);
    return explore_world(text, rollouts);
}

START_TEST(a_world_is_solved_by_its_means_and_not_as_soon_without)
{
    const char *name = CASES[_i].name;
    const char *const views[] = { SIDE_ON, "" };
    for (size_t i = 0; i < (CASES[_i].only_side_on ? 1 : COUNT_OF(views)); i++) {
        const Attempt with = explore(views[i], CASES[_i].world, CASES[_i].means, ENOUGH_ROLLOUTS);
        ck_assert_msg(with.solved, "%s, in view %zu", name, i);
        ck_assert_msg(!explore(views[i], CASES[_i].world, "", with.rollouts + 300).solved,
                      "%s, in view %zu", name, i);
    }
}
END_TEST

/* A floor of 27 by 25 at y = 2, under the movement of the shipped worlds. */
#define YARD \
    "size 32 16 32\nspawn -6 2 0\nfill -14 0 -13 14 15 13 stone\nfill -13 2 -12 13 14 12 air\n"
#define LOFT(top) "fill 9 2 6 13 " #top " 12 stone\nobject exit 12 " #top ".99 11\n"
#define DOOR(needs) \
    "fill 11 2 -12 11 14 12 stone\ngate 11 2 0 11 3 0 needs " needs "\nobject exit 13 2 0\n"

static const char *const YARDS[] = {
    /* A step, out of a corner. */
    YARD LOFT(4) "object crate -13 2 -12\n",
    /* One crate off a ledge onto another, and both across the floor. */
    YARD LOFT(5) "fill -13 2 -8 -9 2 -4 stone\nobject crate -10 3 -6\nobject crate -8 2 -6\n",
    /* One fills a ditch for the other. */
    YARD DOOR("a") "fill 2 1 -12 2 1 12 air\nobject crate -2 2 5\nobject crate -7 2 -6\n"
                   "object plate 7 2 3 sends a\n",
    YARD DOOR("a b") "object crate -2 2 5\nobject crate -7 2 -6\nobject plate 7 2 -8 sends a\n"
                     "object plate -9 2 9 sends b\n",
};

START_TEST(crates_are_taken_across_a_wide_floor)
{
    enum { FEW_ROLLOUTS = 30000 };
    ck_assert(explore_world(YARDS[_i], FEW_ROLLOUTS).solved);
}
END_TEST

#define THERE_AND_BACK "90 left\n90 right\n200 wait\n"

static const struct {
    const char *world;
    const char *detour;
} DETOURS[] = {
    { TRENCH SIDE_ON CHASM(1) "object treasure -11 1 0\n", THERE_AND_BACK THERE_AND_BACK },
    /* Arriving sooner, it must wait for the lift at another point of its round. */
    { TRENCH SIDE_ON CHASM(12) "object lift 12 0 0 to 0 0 0 times 4 2 4 2\n",
      THERE_AND_BACK THERE_AND_BACK "1500 wait\n" },
    { TRENCH CLIFF(10) "object helicopter -10 1 0\n", "600 right\n90 forward\n90 back\n" },
    { YARD LOFT(4) "object crate 3 2 2\n", "900 forward right\n" },
};

/* The solver's script, with a wasteful lead as part of it. */
static Script roundabout_script(const World *world, const char *detour)
{
    Script script = script_from_text(detour);
    TimeBudget endless = { 0 };
    Solver *solver = solver_create_from(world, PROFILE_OF_WORLD, &script, &endless);
    ck_assert_int_eq(solver_run(solver, ENOUGH_ROLLOUTS), SOLVER_SOLVED);
    script_free(&script);
    script_extend(&script, solver_script(solver));
    solver_destroy(solver);
    return script;
}

static bool count_down(void *looks)
{
    return --*(int32_t *)looks < 0;
}

START_TEST(a_detour_is_cut_and_the_script_wins_whenever_time_runs_out)
{
    World *world = world_from_text(DETOURS[_i].world);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    const Player player = player_start(&stage, &progress, 0, 0);
    Script detour = script_from_text(DETOURS[_i].detour);
    Script script = roundabout_script(world, DETOURS[_i].detour);
    const int32_t before = script_length(&script);
    static const int32_t LOOKS[] = { 0, 3, 60, 600, 20000 };
    for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
        int32_t looks = LOOKS[i];
        TimeBudget budget = { .has_run_out = count_down, .context = &looks };
        Shortener *shortener = shortener_create(&stage, &player, &progress, &script, &budget);
        while (shortener_step(shortener)) {
        }
        script_free(&script);
        script_extend(&script, shortener_script(shortener));
        shortener_destroy(shortener);
        ck_assert(script_solves(&stage, &script, &(TimeBudget){ 0 }));
    }
    ck_assert_int_lt(script_length(&script), before - script_length(&detour) / 2);
    script_free(&script);
    script_free(&detour);
    progress_free(&progress);
    world_destroy(world);
}
END_TEST

typedef struct Outcome {
    SolverStatus status;
    char text[1 << 14]; /* The script, or why there is none. */
} Outcome;

static Outcome solve(const char *text, const char *lead_text, int64_t steps, int64_t slice)
{
    World *world = world_from_text(text);
    Script lead = script_from_text(lead_text);
    TimeBudget endless = { 0 };
    Solver *solver = solver_create_from(world, PROFILE_OF_WORLD, &lead, &endless);
    Outcome outcome = { SOLVER_SEARCHING, "" };
    for (; steps > 0 && outcome.status == SOLVER_SEARCHING; steps -= slice) {
        outcome.status = solver_run(solver, slice);
    }
    FILE *stream = fmemopen(outcome.text, sizeof outcome.text - 1, "w");
    if (outcome.status == SOLVER_SOLVED) {
        solver_shorten(solver);
        script_write(solver_script(solver), stream);
    } else {
        report_failure(solver, world, outcome.status, stream);
    }
    fclose(stream);
    solver_destroy(solver);
    script_free(&lead);
    world_destroy(world);
    return outcome;
}

static const char FLIGHT[] = TRENCH SIDE_ON CLIFF(10) "object helicopter -10 1 0\n";

START_TEST(the_explorer_takes_over_however_the_steps_are_taken)
{
    const Outcome whole = solve(FLIGHT, "", ENOUGH_ROLLOUTS, ENOUGH_ROLLOUTS);
    ck_assert_int_eq(whole.status, SOLVER_SOLVED);
    ck_assert_contains(whole.text, "action");
    const Outcome sliced = solve(FLIGHT, "", ENOUGH_ROLLOUTS, 7);
    ck_assert_str_eq(whole.text, sliced.text);
}
END_TEST

/* The nearest treasures are down a shaft with no way back, and the far one must come first. */
START_TEST(a_rich_state_in_a_dead_end_is_given_up)
{
    const Attempt attempt =
        explore(SIDE_ON,
                "fill -12 6 -1 26 6 1 stone\nfill -8 6 -1 -8 6 1 air\nspawn -6 7 0\nobject "
                "treasure 26 7 0\n"
                "repeat 4 2 0 0\nobject treasure -8 1 0\nend\nobject exit 26 1 0\n",
                "", ENOUGH_ROLLOUTS);
    ck_assert(attempt.solved);
}
END_TEST

START_TEST(the_explorer_names_what_it_missed)
{
    const Outcome outcome = solve(
        TRENCH SIDE_ON "fill 6 1 -1 26 14 1 stone\nobject exit -12 1 0\nobject helicopter -10 1 0\n"
                       "object treasure 0 12 0\nobject treasure 9 3 0\n",
        "", 22000, 22000);
    ck_assert_contains(outcome.text, "time ran out, with 1 of 2 treasures");
    ck_assert_contains(outcome.text, "could not reach treasure 9 3 0: came within 3.8 blocks");
    ck_assert_ptr_null(strstr(outcome.text, "treasure 0 12 0"));
}
END_TEST

static const struct {
    const char *world;
    const char *lead;
} LEADS[] = {
    { FLIGHT, "96 left\n1 action\n50 jump\n3 down\n" },
    { TRENCH SIDE_ON CHASM(1), "7 down\n" },
    /* A lead may spend lives, even so many that the run begins again. */
    { TRENCH SIDE_ON CHASM(1), "500 right\n1 down\n" },
    { TRENCH CHASM(1), "30 right\n1500 forward\n1 respawn\n40 down\n" },
};

START_TEST(a_lead_is_kept_and_gone_on_from)
{
    const Outcome outcome =
        solve(LEADS[_i].world, LEADS[_i].lead, ENOUGH_ROLLOUTS, ENOUGH_ROLLOUTS);
    ck_assert_msg(outcome.status == SOLVER_SOLVED, "%.900s", outcome.text);
    ck_assert_int_eq(strncmp(outcome.text, LEADS[_i].lead, strlen(LEADS[_i].lead)), 0);
    const Outcome again = solve(LEADS[_i].world, outcome.text, 1, 1);
    ck_assert_int_eq(again.status, SOLVER_SOLVED);
    ck_assert_str_eq(again.text, outcome.text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("solver explorer", the_explorer_takes_over_however_the_steps_are_taken,
                 a_rich_state_in_a_dead_end_is_given_up, the_explorer_names_what_it_missed);
    suite_add_loop(suite, a_world_is_solved_by_its_means_and_not_as_soon_without, COUNT_OF(CASES));
    suite_add_loop(suite, a_lead_is_kept_and_gone_on_from, COUNT_OF(LEADS));
    suite_add_loop(suite, crates_are_taken_across_a_wide_floor, COUNT_OF(YARDS));
    suite_add_loop(suite, a_detour_is_cut_and_the_script_wins_whenever_time_runs_out,
                   COUNT_OF(DETOURS));
    return suite;
}
