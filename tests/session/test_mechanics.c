/* Alone and in a race, minutes of random play among all the mechanics are predicted exactly. */
#include "tests/lab/fairground.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

enum { TICKS = 240 * TICKS_PER_SECOND };

/* A script's run with no network, as `blupi-tool move` makes it. */
typedef struct Offline {
    Player player;
    int32_t event_counts[EVENT_COUNT];
} Offline;

static Offline play_offline(const World *world, const Script *script)
{
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    Offline run = { .player = player_start(&stage, &progress, 0, 0) };
    for (int32_t tick = 1; tick <= script_length(script); tick++) {
        const Events events =
            player_step(&stage, &progress, &run.player, script_input(script, tick));
        for (Event event = 0; event < EVENT_COUNT; event++) {
            run.event_counts[event] += (events & EVENT_BIT(event)) != 0;
        }
    }
    progress_free(&progress);
    return run;
}

START_TEST(a_scripted_racer_is_never_corrected_and_ends_as_offline)
{
    Script script = fairground_script(1, TICKS);
    World *world = fairground_create(_i % 2);
    const Offline offline = play_offline(world, &script);
    Lab *lab = lab_open_with(world, MODE_RACE, 2);
    const MemoryLine line = { .faults = POOR_LINK, .room = _i / 2 ? 576 - 56 : 0 };
    const Client *client = lab_add(lab, (ClientSpec){ .parsed_script = &script, .line = line });
    lab_add(lab, (ClientSpec){ .roam = 2, .blind = true, .frame_rate = 60 });
    ck_assert(player_equal(lab_await_script(lab, client), &offline.player));
    const SessionStats stats = session_stats(client->session);
    ck_assert_uint_eq(stats.corrections, 0);
    ck_assert_uint_eq(stats.world_corrections, 0);
    ck_assert_uint_eq(stats.keyframes, 1);
    ck_assert_int_gt(offline.event_counts[EVENT_BOARD], 0);
    for (Event event = EVENT_BOARD; event < EVENT_COUNT; event++) {
        ck_assert_msg(client->event_counts[event] == offline.event_counts[event], "%s",
                      EVENT_NAMES[event]);
    }
    lab_close(&lab);
    script_free(&script);
}
END_TEST

/* The client steps the world as part of a team, and the server as the whole of one. */
START_TEST(a_lone_player_in_co_op_is_never_corrected)
{
    Script script = fairground_script(1, TICKS);
    Lab *lab = lab_open_with(fairground_create(_i), MODE_COOP, 2);
    const Client *client =
        lab_add(lab, (ClientSpec){ .parsed_script = &script, .line.faults = POOR_LINK });
    lab_await_script(lab, client);
    const SessionStats stats = session_stats(client->session);
    ck_assert_int_gt(client->event_counts[EVENT_BOARD] + client->event_counts[EVENT_FUSE], 0);
    ck_assert_uint_eq(stats.corrections, 0);
    ck_assert_uint_eq(stats.world_corrections, 0);
    lab_close(&lab);
    script_free(&script);
}
END_TEST

/* Unlike a script, live keys are not sent ahead. */
START_TEST(a_live_racer_is_never_corrected)
{
    SCOPED_LAB *lab = lab_open_with(fairground_create(_i), MODE_RACE, 2);
    Client *client =
        lab_play(lab, (ClientSpec){ .roam = 3, .line.faults = POOR_LINK, .frame_rate = 61 });
    lab_run(lab, tick_time(TICKS));
    const SessionStats stats = session_stats(client->session);
    ck_assert_int_gt(client->event_counts[EVENT_BOARD], 0);
    ck_assert_uint_eq(stats.corrections, 0);
    ck_assert_uint_eq(stats.world_corrections, 0);
}
END_TEST

START_TEST(a_roamer_presses_the_new_buttons_only_among_the_new_things)
{
    static const char *const WORLDS[] = { PLAIN "object mine 3 1 3\n", PLAIN "object jeep 3 1 3\n",
                                          PLAIN "block 3 3 3 bar\n", PLAIN "contacts original\n" };
    LAB(lab, WORLDS[_i], MODE_RACE);
    lab_play(lab, (ClientSpec){ .roam = 1, .frame_rate = 60 });
    uint8_t pressed = 0;
    for (int32_t i = 0; i < 100; i++) {
        lab_run(lab, SECOND / 10);
        pressed |= lab_seat(lab, 0)->input.buttons;
    }
    ck_assert_uint_eq(pressed, _i == 0 ? BUTTON_JUMP : BUTTON_JUMP | BUTTON_ACTION | BUTTON_DOWN);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_of("mechanics", (const TTest *const[]){ NULL });
    suite_add_loop(suite, a_scripted_racer_is_never_corrected_and_ends_as_offline, 4);
    suite_add_loop(suite, a_lone_player_in_co_op_is_never_corrected, 2);
    suite_add_loop(suite, a_live_racer_is_never_corrected, 2);
    suite_add_loop(suite, a_roamer_presses_the_new_buttons_only_among_the_new_things, 4);
    return suite;
}
