/* Small worlds that can only be finished by using one mechanism. Each is solved, and each is also
 * searched with the mechanism left out, to show that there was no other way. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/solver/solver.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { STEPS_TO_SOLVE = 30000, STEPS_TO_FAIL = 600 };

/* Two banks, at y = 1, with twelve blocks of nothing between them. */
#define CHASM "fill -1 0 -9 1 0 -7 stone\nfill -1 0 6 1 0 8 stone\nobject exit 0 1 8\n"
/* A floor and a ledge four blocks above it. */
#define CLIFF "fill -1 0 -9 1 0 -3 stone\nfill -1 0 -2 1 4 0 stone\nobject exit 0 5 0\n"
/* A passage one block wide and two high, along Z. */
#define TUNNEL "fill -1 0 -10 1 3 9 stone\nfill 0 1 -9 0 2 8 air\nobject exit 0 1 8\n"

static const struct {
    const char *name;
    const char *world;
    const char *means;
} CASES[] = {
    { "jumps", CHASM, "block 1 1 -3 stone\nblock -2 2 0 stone\nblock 0 1 3 stone\n" },
    { "longest jump", CHASM, "fill 0 0 -7 0 0 -2 stone\n" },
    { "lift across", CHASM, "object lift 0 0 5 to 0 0 -6 speed 2 rest 1\n" },
    { "lift up", CLIFF, "object lift 0 4 -3 to 0 0 -3 speed 1 rest 2\n" },
    { "lift to lift", CHASM,
      "object lift -4 0 -3 to 4 0 -3 speed 2\nobject lift 0 6 2 to 0 0 2 speed 3 rest 0.5\n" },
    { "conveyor", CHASM, "repeat 4 0 0 3\nobject conveyor 0 0 -5 yaw 180\nend\n" },
    { "spring", CLIFF, "block 1 0 -5 spring\n" },
    { "updraught", CLIFF, "block 0 0 -3 fan-up\nfill 0 1 -3 0 6 -3 wind-up\n" },
    { "tail wind", CHASM "fill 0 0 -7 0 0 -3 stone\n", "fill -1 1 -3 1 5 6 wind+z\n" },
    { "water", CLIFF, "fill 0 1 -4 0 4 -3 water\n" },
    { "breath", "fill -1 0 -10 1 6 68 stone\nfill 0 1 -9 0 2 67 water\nobject exit 0 1 67\n",
      "fill 0 3 30 0 4 31 air\n" },
    { "switch",
      TUNNEL "fill -4 0 -1 -1 3 1 stone\nblock 0 1 0 saw\nfill -4 0 -4 -1 3 0 stone\n"
             "fill -3 1 -3 0 2 -3 air\nfill -3 1 -3 -3 2 0 air\n",
      "block -3 1 0 switch\n" },
    { "crusher", TUNNEL "fill 0 1 0 0 2 0 stone\n", "fill 0 1 -6 0 2 0 crusher\n" },
    { "lightning", TUNNEL "fill 0 1 0 0 2 0 stone\n", "fill 0 1 -2 0 2 2 lightning\n" },
    { "vanishing", CHASM, "fill 0 0 -6 0 0 5 vanishing\n" },
    { "vanishing wall", TUNNEL "fill 0 1 0 0 2 0 stone\n", "fill 0 1 0 0 2 0 vanishing\n" },
    { "bridge", CHASM "object treasure 0 1 7\nobject treasure 0 1 -9\n",
      "fill 0 0 -6 0 0 5 bridge\n" },
    { "teleporter", CHASM, "block 1 3 -7 teleporter-1\nblock 1 3 6 teleporter-1\n" },
    { "keys",
      TUNNEL "fill 0 1 -4 0 2 -4 door-red\nfill 0 1 2 0 2 2 door-blue\n"
             "object key-blue 0 1 -2\n",
      "object key-red 0 1 -9\n" },
    { "treasure door", TUNNEL "fill 0 1 0 0 2 0 door-treasure\nobject treasure 0 1 4\n",
      "object treasure 0 1 -9\n" },
    { "stomp", CHASM "fill 0 0 -7 0 0 -4 stone\n", "object bird 0 1 1\n" },
    { "shield", CHASM "fill -1 0 -6 1 0 5 lava\n",
      "fill 2 0 -9 6 0 -9 stone\nobject shield 6 1 -9\n" },
    { "stepper",
      "fill -1 0 -10 1 9 9 stone\nfill 0 1 -9 0 2 -5 air\n"
      "fill 0 1 -5 0 7 -5 air\nfill 0 4 -4 0 7 0 air\nobject exit 0 4 0\n"
      "object lift 0 0.3 -5\n",
      "movement stepper\n" },
    { "side-on",
      "camera side\nmovement compact\nfill -2 0 -8 2 0 -8 stone\n"
      "fill 10 2 -8 15 2 -8 stone\nobject mine 12 3 -8\nobject exit 15 3 -8\n"
      "object treasure -2 3 -8\n",
      "object lift 9 2 -8 to 3 0 -8\n" },
};

static World *make_world(int32_t index, bool with_means)
{
    char text[1024];
    snprintf(text, sizeof text, "size 32 12 140\nunderside void\nspawn 0 1 -8\n%s%s",
             CASES[index].world, with_means ? CASES[index].means : "");
    return world_from_text(text);
}

/* Through its text, as that is what a user gets. */
static void check_written_script(const World *world, const Script *script)
{
    char text[1 << 15] = { 0 };
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    script_write(script, stream);
    fclose(stream);
    Script read = script_from_text(text);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    ck_assert(script_solves(&stage, &read, &(TimeBudget){ 0 }));
    script_free(&read);
}

START_TEST(a_world_is_solved_by_its_mechanism)
{
    World *world = make_world(_i, true);
    TimeBudget endless = { 0 };
    Solver *solver = solver_create(world, PROFILE_OF_WORLD, &endless);
    ck_assert_msg(solver_run(solver, STEPS_TO_SOLVE) == SOLVER_SOLVED, "%s", CASES[_i].name);
    check_written_script(world, solver_script(solver));
    solver_destroy(solver);
    world_destroy(world);
}
END_TEST

START_TEST(and_not_without_it)
{
    World *world = make_world(_i, false);
    TimeBudget endless = { 0 };
    Solver *solver = solver_create(world, PROFILE_OF_WORLD, &endless);
    ck_assert_msg(solver_run(solver, STEPS_TO_FAIL) != SOLVER_SOLVED, "%s", CASES[_i].name);
    solver_destroy(solver);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("solver mechanisms");
    suite_add_loop(suite, a_world_is_solved_by_its_mechanism, COUNT_OF(CASES));
    suite_add_loop(suite, and_not_without_it, COUNT_OF(CASES));
    return suite;
}
