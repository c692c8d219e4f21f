#include "client/ui/campaign_words.h"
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
    { PLAYER_OUT, false, 600, "A friend's touch hatches you, or wait 20 s" },
    { PLAYER_OUT, false, 15, "A friend's touch hatches you" },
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
        .player_count = 2,
        .ticks_left = PROSPECTS[_i].seconds_left * TICKS_PER_SECOND,
    };
    const Phrase prospect = banners_prospect(&scene, (Legend){ 0 });
    ck_assert_str_eq(prospect.text, PROSPECTS[_i].said);
}
END_TEST

static const CampaignStatus UNTIMED = { CAMPAIGN_IN_WORLD, .has_way_back = true };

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
    { { .phase = ROUND_PLAY,
        .ticks_left = MAX_CLOCK,
        .standing_count = 3,
        .player_count = 3,
        .spectator_count = 1,
        .campaign = &UNTIMED },
      "2 playing  ·  1 watching" },
    { { .phase = ROUND_RESULTS, .standing_count = 1, .campaign = &UNTIMED },
      "Back to the hub in 1" },
};

START_TEST(the_scoreboard_counts_down_whole_seconds_once_it_knows_them)
{
    const Phrase footer = scoreboard_footer(&FOOTERS[_i].scene);
    ck_assert_str_eq(footer.text, FOOTERS[_i].said);
}
END_TEST

START_TEST(news_speaks_of_us_as_you_and_keeps_names_as_text)
{
    NewsLine line = { NEWS_KEY, { .id = 1, .name = "%n" }, { .id = 2, .name = "Bo" }, .value = 2 };
    Phrase words = news_in_words(&line, 2);
    ck_assert_str_eq(words.text, "%n found the blue key");
    line.kind = NEWS_HATCHED;
    words = news_in_words(&line, 2);
    ck_assert_str_eq(words.text, "%n hatched you");
    words = news_in_words(&line, 1);
    ck_assert_str_eq(words.text, "You hatched Bo");
}
END_TEST

START_TEST(a_split_says_which_way_it_differs)
{
    const Phrase ahead = placings_gap(600, 690);
    const Phrase behind = placings_gap(603, 600);
    ck_assert_str_eq(ahead.text, "−1.50");
    ck_assert_str_eq(behind.text, "+0.05");
}
END_TEST

START_TEST(a_team_mate_behind_us_is_marked_clear_of_the_notes_and_of_us)
{
    const vec2s size = xy(1280, 720);
    const vec2s under_sign = markers_make_room(xy(630, 656), size, 580);
    ck_assert(under_sign.y < 560 && under_sign.x < 560);
    ck_assert(glms_vec2_eqv(markers_make_room(xy(630, 656), size, 704), xy(630, 656)));
    ck_assert(glms_vec2_eqv(markers_make_room(xy(630, 64), size, 580), xy(630, 64)));
}
END_TEST

static const struct {
    PortalState state;
    uint16_t players, team, ready;
    const char *at_hand, *from_afar;
} PORTALS[] = {
    { PORTAL_OPEN, 1, 1, 0, "Stand in it to set out", "" },
    { PORTAL_OPEN, 1, 0, 0, "Stand in it to set out", "" }, /* We are idle. */
    { PORTAL_OPEN, 2, 2, 1, "Waiting for Bo", "1 of 2 is ready at Locks" },
    { PORTAL_OPEN, 2, 4, 2, "2 of 4 are ready", "2 of 4 are ready at Locks" },
    { PORTAL_OPEN, 2, 1, 1, "The note", "" },
    { PORTAL_LOCKED, 1, 2, 1, "The note", "" },
};

START_TEST(a_portal_says_what_it_waits_for)
{
    const CampaignStatus status = {
        .portal_count = 1,
        .portals = { { .title = "Locks",
                       .note = "The note",
                       .state = PORTALS[_i].state,
                       .players = PORTALS[_i].players } },
        .gathering = { PORTALS[_i].team,
                       { PORTALS[_i].ready },
                       .awaited_count = 1,
                       .awaited = { 7 } },
    };
    const Scene scene = { .campaign = &status,
                          .others = &(Figure){ .name = "Bo", .id = 7 },
                          .other_count = 1 };
    const Phrase at_hand = campaign_portal_words(&scene, 0);
    const Phrase from_afar = campaign_summons_words(&scene);
    ck_assert_str_eq(at_hand.text, PORTALS[_i].at_hand);
    ck_assert_str_eq(from_afar.text, PORTALS[_i].from_afar);
}
END_TEST

START_TEST(a_hat_is_announced_by_the_medal_that_earns_it)
{
    CampaignStatus status = { .totals.medals = (uint16_t)HATS[HAT_PARTY].medals,
                              .newly_earned = 1 };
    Phrase reward = campaign_reward_words(&status, (int32_t)HATS[HAT_PARTY].medals - 1);
    ck_assert_contains(reward.text, HATS[HAT_PARTY].title);
    reward = campaign_reward_words(&status,
                                   (int32_t)HATS[HAT_PARTY].medals); /* From another campaign. */
    ck_assert_str_eq(reward.text, "");
    status.totals.medals++;
    reward = campaign_reward_words(&status, 0);
    ck_assert_str_eq(reward.text, "");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("hud", news_speaks_of_us_as_you_and_keeps_names_as_text,
                            a_split_says_which_way_it_differs,
                            a_team_mate_behind_us_is_marked_clear_of_the_notes_and_of_us,
                            a_hat_is_announced_by_the_medal_that_earns_it);
    suite_add_loop(suite, a_portal_says_what_it_waits_for, COUNT_OF(PORTALS));
    suite_add_loop(suite, a_banner_promises_only_what_will_happen, COUNT_OF(PROSPECTS));
    suite_add_loop(suite, the_scoreboard_counts_down_whole_seconds_once_it_knows_them,
                   COUNT_OF(FOOTERS));
    suite_add_loop(suite, the_countdown_asks_only_for_what_the_world_has, COUNT_OF(TASKS));
    return suite;
}
