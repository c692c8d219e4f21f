#include "server/game/ticker.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

static const ClientSpec ROAMER = { .roam = 7, .frame_rate = 90, .line.faults.round_trip = 60 };

/* In step: for five seconds, every tick is predicted, rightly, and with no more lead than usual. */
static void assert_in_step(Lab *lab, const Client *client)
{
    const SessionStats before = session_stats(client->session);
    lab_run(lab, 5 * SECOND);
    const SessionStats after = session_stats(client->session);
    ck_assert_uint_eq(after.corrections, before.corrections);
    ck_assert_uint_ge(after.ticks - before.ticks, 5 * TICKS_PER_SECOND - 15);
    ck_assert_uint_le(after.ticks - before.ticks, 5 * TICKS_PER_SECOND + 15);
    ck_assert_int_ge(after.lead, 1);
    ck_assert_int_le(after.lead, 4);
    ck_assert_uint_eq(after.resumes, 0);
}

START_TEST(the_clock_holds_through_an_hour_of_drift)
{
    LAB(lab, PLAIN, MODE_RACE);
    lab->config.time_limit = 2 * 3600 * TICKS_PER_SECOND;
    ClientSpec spec = ROAMER;
    spec.drift = _i ? 5000 : -5000;
    const Client *client = lab_play(lab, spec);
    for (int32_t second = 0; second < 3600; second++) {
        lab_run(lab, SECOND);
        const int32_t lead = session_stats(client->session).lead;
        if (lead < 1 || lead > 4) {
            ck_abort_msg("the lead is %d ticks after %d s", lead, second);
        }
    }
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
}
END_TEST

START_TEST(the_clock_follows_a_step_in_latency)
{
    static const int32_t STEPS[][2] = { { 30, 80 }, { 30, 400 }, { 200, 20 }, { 900, 20 } };
    LAB(lab, PLAIN, MODE_RACE);
    ClientSpec spec = ROAMER;
    spec.line.faults.round_trip = STEPS[_i][0];
    Client *client = lab_play(lab, spec);
    assert_in_step(lab, client);
    client->line.faults.round_trip = STEPS[_i][1];
    lab_run(lab, 2 * SECOND);
    assert_in_step(lab, client);
}
END_TEST

START_TEST(a_stalled_server_skips_ticks_and_its_clients_are_soon_in_step)
{
    LAB(lab, PLAIN, MODE_RACE);
    const Client *client = lab_play(lab, ROAMER);
    const ServerStats before = server_stats(lab->server);
    lab->server_stalled_until = lab->now + 3 * SECOND;
    lab_run(lab, 3 * SECOND + tick_time(1));
    const ServerStats after = server_stats(lab->server);
    ck_assert_uint_le(after.ticks - before.ticks, MAX_CATCH_UP_TICKS + 1);
    ck_assert_uint_ge(after.late_ticks, 3 * TICKS_PER_SECOND - 2);
    lab_run(lab, 2 * SECOND);
    assert_in_step(lab, client);
}
END_TEST

START_TEST(a_stalled_client_is_soon_in_step)
{
    LAB(lab, PLAIN, MODE_RACE);
    Client *client = lab_play(lab, ROAMER);
    client->stalled_until = lab->now + 3 * SECOND;
    lab_run(lab, 5 * SECOND);
    assert_in_step(lab, client);
}
END_TEST

/* As the real controls do: what was done since the last tick goes to the first that asks. */
static Input take_once(Client *client)
{
    const Input input = client->input;
    client->input = (Input){ 0 };
    return input;
}

START_TEST(a_tap_during_a_hitch_reaches_the_server)
{
    static const LinkFaults LINKS[] = { { 0 }, { .round_trip = 60 }, { 150, 20, 0, 0, 0 } };
    const bool twice = _i % 2;
    LAB(lab, PLAIN, MODE_RACE);
    Client *client = lab_play(
        lab, (ClientSpec){ .steer = take_once, .frame_rate = 60, .line.faults = LINKS[_i / 2] });
    const Player *player = &lab_seat(lab, 0)->player;
    for (Nanos hitch = 30 * MILLISECOND; hitch < 2 * SECOND; hitch += hitch / 4) {
        lab_run(lab, 12 * SECOND); /* For the clock to forget the last. */
        client->stalled_until = lab->now + hitch;
        client->input.buttons = BUTTON_JUMP;
        while (client->input.buttons != 0) {
            lab_run(lab, MILLISECOND);
        }
        client->stalled_until = lab->now + (twice ? 200 * MILLISECOND : 0);
        lab_run(lab, 300 * MILLISECOND);
        ck_assert_msg(player->position.y > BLOCK, "no jump after %d ms",
                      (int)(hitch / MILLISECOND));
    }
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
}
END_TEST

START_TEST(a_button_that_is_held_through_hitches_stays_down)
{
    LAB(lab, PLAIN, MODE_RACE);
    Client *client = lab_play(lab, (ClientSpec){ .frame_rate = 60, .line.faults.round_trip = 60 });
    client->input.buttons = BUTTON_DOWN;
    lab_run(lab, SECOND);
    for (int32_t tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        if (tick % 20 == 0) {
            client->stalled_until = lab->now + 150 * MILLISECOND;
        }
        lab_run(lab, tick_time(1));
        ck_assert_uint_eq(lab_seat(lab, 0)->input.buttons, BUTTON_DOWN);
    }
}
END_TEST

START_TEST(a_press_does_not_wait_once_the_clock_covers_the_hitches)
{
    const Nanos hitch = 150 * MILLISECOND;
    LAB(lab, PLAIN, MODE_RACE);
    Client *client = lab_play(lab, (ClientSpec){ .frame_rate = 60, .line.faults.round_trip = 60 });
    for (int32_t i = 0; i < 20; i++) {
        lab_run(lab, 2 * hitch);
        client->stalled_until = lab->now + hitch;
    }
    client->input = (Input){ .forward = INPUT_FULL, .buttons = BUTTON_JUMP };
    while (lab_seat(lab, 0)->input.forward == 0) {
        lab_run(lab, tick_time(1));
    }
    ck_assert_uint_eq(lab_seat(lab, 0)->input.buttons, BUTTON_JUMP);
}
END_TEST

/* At some point of the join, the first snapshot that it reads is an old one. */
START_TEST(a_stall_at_any_point_of_joining_is_survived)
{
    LAB(lab, PLAIN, MODE_RACE);
    Client *client = lab_add(lab, ROAMER);
    lab_run(lab, (Nanos)_i * 25 * MILLISECOND);
    client->stalled_until = lab->now + SECOND;
    lab_await_state(lab, client, SESSION_PLAYING, 3 * SECOND);
    lab_run(lab, 3 * SECOND);
    assert_in_step(lab, client);
}
END_TEST

START_TEST(a_script_outlasts_a_stall_of_either_side)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *client = lab_play(lab, (ClientSpec){ .script = "100 forward\n200 wait\n140 back\n" });
    *(_i ? &client->stalled_until : &lab->server_stalled_until) = lab->now + 2 * SECOND;
    const Player *result = lab_await_script(lab, client);
    ck_assert_int_eq(result->clock, 440);
    ck_assert_int_eq(result->position.z, (intmax_t)-40 * SPEED(550));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("clock", a_stalled_server_skips_ticks_and_its_clients_are_soon_in_step,
                 a_stalled_client_is_soon_in_step, a_button_that_is_held_through_hitches_stays_down,
                 a_press_does_not_wait_once_the_clock_covers_the_hitches);
    suite_add_loop(suite, the_clock_holds_through_an_hour_of_drift, 2);
    suite_add_loop(suite, the_clock_follows_a_step_in_latency, 4);
    suite_add_loop(suite, a_tap_during_a_hitch_reaches_the_server, 6);
    suite_add_loop(suite, a_script_outlasts_a_stall_of_either_side, 2);
    suite_add_loop(suite, a_stall_at_any_point_of_joining_is_survived, 20);
    return suite;
}
