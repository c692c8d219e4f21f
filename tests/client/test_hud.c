#include "client/ui/hud_parts.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const char *const TASKS[][2] = {
    { "spawn 0 0 0", "no exit" },
    { "spawn 0 0 0\nobject treasure 0 0 2", "no exit" },
    { "spawn 0 0 0\nobject exit 0 0 4", "Reach the exit" },
    { "spawn 0 0 0\nobject treasure 0 0 2\nobject gold-key 0 0 4", "Collect every treasure" },
};

START_TEST(the_countdown_asks_only_for_what_the_world_has)
{
    World *world = world_from_text(TASKS[_i][0]);
    ck_assert_contains(banners_task(world), TASKS[_i][1]);
    world_destroy(world);
}
END_TEST

static const struct {
    PlayerStatus status;
    bool provisional;
    int32_t seconds_left;
    const char *said;
} PROSPECTS[] = {
    { PLAYER_OUT, false, 600, "Back in 20 s, or at the next checkpoint" },
    { PLAYER_OUT, false, 15, "Back at the next checkpoint, or in the next round" },
    { PLAYER_OUT, true, 600, "" },
    { PLAYER_FINISHED, false, 15, "Waiting for the others" },
    { PLAYER_FINISHED, true, 600, "" },
};

START_TEST(a_banner_promises_only_what_will_happen)
{
    const Scene scene = {
        .stage = &(Stage){ .mode = MODE_COOP, .rules = rules_latest() },
        .player = &(Player){ .status = PROSPECTS[_i].status, .out = rules_latest()->out_wait },
        .provisional = PROSPECTS[_i].provisional,
        .ticks_left = PROSPECTS[_i].seconds_left * TICKS_PER_SECOND,
    };
    const Phrase prospect = banners_prospect(&scene, (Legend){ 0 });
    ck_assert_str_eq(prospect.text, PROSPECTS[_i].said);
}
END_TEST

static const struct {
    Scene scene;
    const char *said;
} FOOTERS[] = {
    { { .phase = ROUND_PLAY }, "" },
    { { .phase = ROUND_PLAY, .ticks_left = 1, .standing_count = 2, .player_count = 2 },
      "2 playing  ·  0:01 left" },
    { { .phase = ROUND_RESULTS, .ticks_left = 8 * TICKS_PER_SECOND, .standing_count = 1 },
      "Next round in 8" },
    { { .phase = ROUND_RESULTS, .outcome = OUTCOME_ALL_OUT, .standing_count = 1 },
      "Another try in 1" },
};

START_TEST(the_scoreboard_counts_down_whole_seconds_once_it_knows_them)
{
    const Phrase footer = scoreboard_footer(&FOOTERS[_i].scene);
    ck_assert_str_eq(footer.text, FOOTERS[_i].said);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("hud");
    suite_add_loop(suite, a_banner_promises_only_what_will_happen, COUNT_OF(PROSPECTS));
    suite_add_loop(suite, the_scoreboard_counts_down_whole_seconds_once_it_knows_them,
                   COUNT_OF(FOOTERS));
    suite_add_loop(suite, the_countdown_asks_only_for_what_the_world_has, COUNT_OF(TASKS));
    return suite;
}
