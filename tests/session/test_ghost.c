#include "client/session/ghost.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const uint8_t FORWARD[] = { 0, 0x01, INPUT_FULL };
static const uint8_t RESTARTS[] = { 0xFF, 0x08, 0, 0x08, BUTTON_RESPAWN, 0x0F, 0x80, 0x80, 0xFF };

static const struct {
    GhostPiece piece;
    bool shown;
} CASES[] = {
    { { 0, { "Ann", 60 }, 3, 0, { FORWARD, 3 } }, true },
    { { 0, { "Restarts", MAX_RUN_TICKS }, 9, 0, { RESTARTS, 9 } }, true },
    { { 0, { "Unfinished", 60 }, 4, 0, { FORWARD, 3 } }, false },
    { { 0, { "Overlong", 60 }, 2, 0, { FORWARD, 3 } }, false },
    { { 0, { "Gap", 60 }, 4, 1, { FORWARD, 3 } }, false },
    { { 0, { "Huge", 60 }, UINT32_MAX, 0, { FORWARD, 3 } }, false },
    { { 0, { "Endless", MAX_RUN_TICKS + 1 }, 3, 0, { FORWARD, 3 } }, false },
};

START_TEST(only_a_whole_and_bounded_run_is_shown_at_a_bounded_cost)
{
    World *world = world_from_text("size 8 8 8\nspawn 0 0 0\n");
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Player player = { .clock = 30 };
    Scene scene = { .stage = &stage, .player = &player };
    Ghost ghost = { .size = 0 };
    ghost_take_piece(&ghost, &CASES[_i].piece);
    ck_assert_int_eq(ghost_draw(&ghost, &scene) != NULL, CASES[_i].shown);
    player.clock = MAX_CLOCK;
    ghost_draw(&ghost, &scene);
    ck_assert_int_lt(ghost.shown.ticks, 1000);
    ck_assert_int_lt(ghost.scout.ticks, 2000);
    ghost_clear(&ghost);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_of("ghost", (const TTest *const[]){ NULL });
    suite_add_loop(suite, only_a_whole_and_bounded_run_is_shown_at_a_bounded_cost, COUNT_OF(CASES));
    return suite;
}
