/* Each event is given once, whoever caused it and however it was predicted. */
#include "client/session/event_feed.h"
#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

#define FAR ((ClientSpec){ .line.faults = POOR_LINK })

static int32_t all_events(const Client *client)
{
    int32_t count = 0;
    for (Event event = 0; event < EVENT_COUNT; event++) {
        count += client->event_counts[event];
    }
    return count;
}

START_TEST(a_saw_that_a_team_mate_starts_under_us_is_heard_once)
{
    LAB(lab, PLAIN "block 0 1 0 switch-off\nfill 3 1 0  5 1 0 saw-stopped\n", MODE_COOP);
    Client *victim = lab_play(lab, FAR);
    Client *mate = lab_play(lab, FAR);
    lab_hold(lab, victim, (Input){ .strafe = INPUT_FULL }, 44);
    lab_run(lab, 3 * SECOND);
    ck_assert_int_eq(victim->event_counts[EVENT_HIT], 0);
    lab_hold(lab, mate, (Input){ .buttons = BUTTON_ACTION }, 5);
    lab_run(lab, 2 * SECOND);
    ck_assert_uint_eq(lab_seat(lab, 0)->player.lives, STARTING_LIVES - 1);
    ck_assert_int_eq(victim->event_counts[EVENT_HIT], 1);
    ck_assert_int_eq(victim->event_counts[EVENT_RESPAWN], 1);
    ck_assert_int_eq(victim->event_counts[EVENT_SWITCH], 0);
    ck_assert_int_eq(mate->event_counts[EVENT_SWITCH], 1);
}
END_TEST

/* The team-mate is a step ahead, which we learn too late. */
START_TEST(a_treasure_that_we_did_not_get_is_counted_and_swallows_no_later_one)
{
    LAB(lab, PLAIN "object treasure 0 1 3\nobject treasure 3 1 5\n", MODE_COOP);
    Client *loser = lab_play(lab, FAR);
    Client *winner = lab_play(lab, FAR);
    lab_run(lab, 2 * SECOND);
    winner->input.forward = INPUT_FULL;
    lab_run(lab, tick_time(4));
    lab_hold(lab, loser, (Input){ .forward = INPUT_FULL }, 55);
    lab_run(lab, SECOND);
    ck_assert_int_eq(lab_seat(lab, 0)->score.treasures, 0);
    ck_assert_int_eq(loser->event_counts[EVENT_TREASURE], 1);
    ck_assert_uint_gt(session_stats(loser->session).world_corrections, 0);
    ck_assert_uint_eq(session_stats(winner->session).world_corrections, 0);

    lab_hold(lab, loser, (Input){ .strafe = INPUT_FULL }, 40);
    lab_run(lab, SECOND);
    ck_assert_int_eq(lab_seat(lab, 0)->score.treasures, 1);
    ck_assert_int_eq(loser->event_counts[EVENT_TREASURE], 2);
}
END_TEST

START_TEST(ten_treasures_predicted_and_none_got_are_all_counted)
{
    enum { TREASURES = 10 };
    LAB(lab, PLAIN "repeat 10 0 0 3\nobject treasure 0 1 3\nend\n", MODE_COOP);
    Client *loser = lab_play(lab, FAR);
    Client *winner = lab_play(lab, FAR);
    lab_run(lab, 2 * SECOND);
    winner->input.forward = INPUT_FULL;
    lab_run(lab, tick_time(4));
    lab_hold(lab, loser, (Input){ .forward = INPUT_FULL }, 6 * TICKS_PER_SECOND);
    lab_run(lab, SECOND);
    ck_assert_int_eq(loser->event_counts[EVENT_TREASURE], TREASURES);
    ck_assert_int_eq(lab_seat(lab, 0)->score.treasures, 0);
    ck_assert_int_eq(lab_seat(lab, 1)->score.treasures, TREASURES);
    ck_assert_uint_ge(session_stats(loser->session).world_corrections, TREASURES);
    ck_assert_uint_eq(session_stats(winner->session).world_corrections, 0);
}
END_TEST

START_TEST(an_event_that_is_put_off_by_a_moment_is_given_once)
{
    const EventTally none = { { 0 } };
    EventTally one = none;
    event_tally_add(&one, EVENT_BIT(EVENT_LAND));
    EventFeed feed = { .waiting = 0 };
    event_feed_follow(&feed, &one, 100);
    ck_assert_uint_eq(feed.waiting, EVENT_BIT(EVENT_LAND));
    feed.waiting = 0;
    const NetTick again = _i ? 120 : 103;
    for (NetTick tick = 101; tick <= again; tick++) {
        event_feed_follow(&feed, tick < again ? &none : &one, tick);
    }
    ck_assert_uint_eq(feed.waiting, _i ? EVENT_BIT(EVENT_LAND) : 0);
}
END_TEST

START_TEST(neither_a_resume_nor_a_new_round_gives_old_events_again)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.time_limit = 30 * TICKS_PER_SECOND;
    Client *client = lab_play(lab, FAR);
    /* So many that a count of none would seem to be ahead of them. */
    const int32_t jumps = _i ? 11 : 2;
    for (int32_t i = 0; i < jumps; i++) {
        lab_hold(lab, client, (Input){ .buttons = BUTTON_JUMP }, 5);
        lab_run(lab, 5 * SECOND / 4);
    }
    ck_assert_int_eq(client->event_counts[EVENT_JUMP], jumps);
    const int32_t before = all_events(client);
    client->line.cut = true;
    lab_run(lab, 7 * SECOND);
    client->line.cut = false;
    lab_run(lab, 45 * SECOND);
    ck_assert_uint_eq(session_stats(client->session).resumes, 1);
    ck_assert_uint_eq(session_stats(client->session).keyframes, 3);
    ck_assert_int_eq(all_events(client), before);
    lab_hold(lab, client, (Input){ .buttons = BUTTON_JUMP }, 5);
    ck_assert_int_eq(client->event_counts[EVENT_JUMP], jumps + 1);
}
END_TEST

START_TEST(a_fuse_that_the_server_never_lit_blows_up_nothing)
{
    enum { CRATE = 1 };
    const Input action = { .buttons = BUTTON_ACTION };
    LAB(lab, PLAIN "object dynamite 0 1 0\nobject crate 1 1 0\n", MODE_COOP);
    Client *client = lab_play(lab, FAR);
    lab_hold(lab, client, action, 5);
    lab_run(lab, 2 * SECOND);
    client->tap.see = tap_lose_inputs;
    lab_hold(lab, client, action, 3);
    lab_run(lab, SECOND / 2);
    client->tap.see = NULL;
    ck_assert_int_eq(client->event_counts[EVENT_FUSE], 1);
    lab_run(lab, 5 * SECOND);
    Scene scene = lab_scene(lab, client);
    ck_assert(scene.me.has_dynamite && !object_is_spent(&scene.moment, CRATE));
    ck_assert_uint_gt(session_stats(client->session).world_corrections, 0);

    lab_hold(lab, client, action, 5);
    lab_run(lab, 5 * SECOND);
    scene = lab_scene(lab, client);
    ck_assert(object_is_spent(&scene.moment, CRATE));
    ck_assert_int_eq(client->event_counts[EVENT_FUSE], 2);
    ck_assert_int_eq(client->event_counts[EVENT_HIT], 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("events", a_saw_that_a_team_mate_starts_under_us_is_heard_once,
                            a_treasure_that_we_did_not_get_is_counted_and_swallows_no_later_one,
                            ten_treasures_predicted_and_none_got_are_all_counted,
                            a_fuse_that_the_server_never_lit_blows_up_nothing);
    suite_add_loop(suite, an_event_that_is_put_off_by_a_moment_is_given_once, 2);
    suite_add_loop(suite, neither_a_resume_nor_a_new_round_gives_old_events_again, 2);
    return suite;
}
