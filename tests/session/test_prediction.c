#include "shared/formats/world_file.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

/* Small, so that whoever roams it keeps meeting lifts, springs, pickups and death. */
static const char PLAYGROUND[] = "size 16 20 16\nunderside void\nspawn 0 1 0\n"
                                 "fill -8 0 -8  7 0 7 stone\n"
                                 "fill -7 0 2  -4 0 4 spring\n"
                                 "fill 3 0 -7  5 0 -5 lava\n"
                                 "fill 2 0 4  5 0 6 bridge\n"
                                 "repeat 3 1 0 0\n object lift -4 0 -3 to -4 3 -6 speed 2\nend\n"
                                 "repeat 6 2 0 0\n object treasure -6 1 2\nend\n"
                                 "object bulldozer 5 1 0 to 5 1 3\nobject checkpoint -2 1 -1\n";

static const struct {
    LinkFaults faults;
    uint64_t corrections; /* At most, in 100,000 ticks. */
    int32_t lead;         /* At most, on average. */
} LINKS[] = {
    { { 0, 0, 0, 0, 0 }, 0, 3 },
    { { 150, 0, 0, 0, 0 }, 0, 3 },
    { { 150, 20, 50, 20, 0 }, 99, 7 },
    { { 300, 20, 200, 20, 0 }, 999, 12 },
};

START_TEST(a_racer_is_seldom_or_never_corrected)
{
    enum { SECONDS = 300 };
    LAB(lab, PLAYGROUND, MODE_RACE);
    Client *client =
        lab_play(lab, (ClientSpec){ .roam = 1, .line.faults = LINKS[_i].faults, .frame_rate = 61 });
    lab_add(lab, (ClientSpec){ .roam = 2, .blind = true, .frame_rate = 60 });
    int32_t lead = 0;
    int32_t rides = 0;
    for (int32_t i = 0; i < 10 * SECONDS; i++) {
        lab_run(lab, SECOND / 10);
        lead += session_stats(client->session).lead;
        rides += session_confirmed(client->session)->lift != 0;
    }
    const SessionStats stats = session_stats(client->session);
    ck_assert_uint_ge(stats.ticks, (uint64_t)SECONDS * TICKS_PER_SECOND);
    ck_assert_uint_le(stats.corrections * 100000, LINKS[_i].corrections * stats.ticks);
    ck_assert_int_le(lead, (intmax_t)LINKS[_i].lead * 10 * SECONDS);
    ck_assert_uint_eq(stats.resumes + stats.restarts, 0);
    ck_assert_int_gt(rides, 0);
    const Event met[] = { EVENT_SPRING, EVENT_HIT, EVENT_FALL, EVENT_TREASURE, EVENT_RESTART };
    for (size_t i = 0; i < sizeof met / sizeof met[0]; i++) {
        ck_assert_msg(client->event_counts[met[i]] > 0, "no %s", EVENT_NAMES[met[i]]);
    }
}
END_TEST

/* The tour meets every mechanism. Replaying ticks, as each snapshot makes us, must add no event. */
START_TEST(a_script_gives_the_offline_bits_and_each_event_once)
{
    Error error;
    Script script;
    World *world = world_load_aloud(BLUPI_TESTS "/sim/tour.world", &error);
    ck_assert(world && script_load(&script, BLUPI_TESTS "/sim/tour.script", &error));
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    Player offline = player_start(&stage, &progress, 0, 0);
    int32_t counts[EVENT_COUNT] = { 0 };
    for (int32_t tick = 1; tick <= script_length(&script); tick++) {
        const Events events = player_step(&stage, &progress, &offline, script_input(&script, tick));
        for (Event event = 0; event < EVENT_COUNT; event++) {
            counts[event] += (events & EVENT_BIT(event)) != 0;
        }
    }
    progress_free(&progress);

    Lab *lab = lab_open_with(world, MODE_RACE, 2);
    const Client *client =
        lab_add(lab, (ClientSpec){ .parsed_script = &script, .line.faults = LINKS[_i].faults });
    ck_assert(player_equal(lab_await_script(lab, client), &offline));
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
    for (Event event = 0; event < EVENT_COUNT; event++) {
        /* Two ticks in one frame may merge two of a kind. */
        ck_assert_int_le(client->event_counts[event], counts[event]);
        ck_assert_int_ge(client->event_counts[event], counts[event] - counts[event] / 10);
    }
    lab_close(&lab);
    script_free(&script);
}
END_TEST

START_TEST(the_frame_rate_never_changes_the_finish)
{
    static const int32_t RATES[] = { 20, 60, 144, 1000 };
    LAB(lab, PLAIN "object exit 0 1 20\n", MODE_RACE);
    Client *client = lab_add(lab, (ClientSpec){ .frame_rate = RATES[_i] });
    client->input.forward = INPUT_FULL;
    lab_run(lab, 10 * SECOND);
    /* Contact begins 0.826 blocks short of the exit, after 19.174 blocks at 5.5 a second. */
    ck_assert_int_eq(lab_seat(lab, 0)->score.best_time, 210);
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
}
END_TEST

START_TEST(a_team_mates_treasure_that_opens_a_door_costs_at_most_one_correction)
{
    LAB(lab, PLAIN "fill -1 1 3  1 3 3 door-treasure\nobject treasure 0 1 -8\n", MODE_COOP);
    const MemoryLine slow = { .faults = { .round_trip = 150 } };
    Client *pusher = lab_play(lab, (ClientSpec){ .line = slow });
    Client *finder = lab_play(lab, (ClientSpec){ .line = slow });
    pusher->input.forward = INPUT_FULL;
    finder->input.forward = -INPUT_FULL;
    lab_run(lab, 3 * SECOND);
    ck_assert_int_gt(lab_seat(lab, 0)->player.position.z, (intmax_t)5 * BLOCK);
    ck_assert_uint_le(session_stats(pusher->session).corrections, 1);
    ck_assert_uint_eq(session_stats(finder->session).corrections, 0);
}
END_TEST

/* More than the log holds, on one tick, and then a loss of snapshots on top. */
START_TEST(no_change_to_the_world_is_lost_with_snapshots)
{
    LAB(lab,
        PLAIN "repeat 200 0 0 0\n object treasure 0 1 3\nend\nrepeat 30 0 0 1\n object treasure 0 "
              "1 5\nend\n",
        MODE_COOP);
    const MemoryLine lossy = { .faults = { 200, 30, 300, 50, 0 }, .room = _i ? 576 - 28 : 0 };
    Client *watcher = lab_play(lab, (ClientSpec){ .line = lossy });
    lab_play(lab, (ClientSpec){ 0 })->input.forward = INPUT_FULL;
    lab_run(lab, 12 * SECOND);
    const Progress *truth = round_progress(server_round(lab->server), 0);
    ck_assert_int_eq(truth->values[SLOT_TREASURES], 230);
    ck_assert_mem_eq(lab_scene(lab, watcher).moment.progress->values, truth->values,
                     truth->count * sizeof(int32_t));
}
END_TEST

START_TEST(a_script_that_outlasts_its_round_reports_how_that_ended)
{
    LAB(lab, PLAIN "object exit 0 1 6\n", MODE_COOP);
    const Player *result =
        lab_await_script(lab, lab_add(lab, (ClientSpec){ .script = "600 forward\n" }));
    ck_assert_int_eq(server_round(lab->server)->phase, ROUND_COUNTDOWN);
    ck_assert_int_eq(result->finish_time, 57);
    ck_assert_int_eq(result->position.z, (intmax_t)57 * SPEED(550));
}
END_TEST

START_TEST(a_script_that_joins_during_the_results_waits_for_the_next_round)
{
    LAB(lab, PLAIN, MODE_RACE);
    lab->config.time_limit = 2 * TICKS_PER_SECOND;
    lab_play(lab, (ClientSpec){ 0 });
    lab_run(lab, 3 * SECOND);
    const Player *result =
        lab_await_script(lab, lab_add(lab, (ClientSpec){ .script = "60 forward\n" }));
    ck_assert_int_eq(result->clock, 60);
    ck_assert_int_eq(result->position.z, (intmax_t)60 * SPEED(550));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("prediction", a_team_mates_treasure_that_opens_a_door_costs_at_most_one_correction,
                 a_script_that_outlasts_its_round_reports_how_that_ended,
                 a_script_that_joins_during_the_results_waits_for_the_next_round);
    suite_add_loop(suite, a_racer_is_seldom_or_never_corrected, 4);
    suite_add_loop(suite, a_script_gives_the_offline_bits_and_each_event_once, 4);
    suite_add_loop(suite, the_frame_rate_never_changes_the_finish, 4);
    suite_add_loop(suite, no_change_to_the_world_is_lost_with_snapshots, 2);
    return suite;
}
