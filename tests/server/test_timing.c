#include <stdlib.h>

#include "server/app/tick_times.h"
#include "server/game/overload.h"
#include "shared/platform/clock.h"
#include "shared/transport/udp/udp_server.h"
#include "tests/lab/lab.h"
#include "tests/lab/stranger.h"
#include "tests/support/suite.h"

START_TEST(an_hour_has_exactly_its_ticks)
{
    Ticker ticker = { 0 };
    ticker_restart(&ticker, 5);
    for (int32_t tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        const Nanos due = ticker_next_time(&ticker);
        if ((tick > 0 && ticker_take(&ticker, due - 1)) || !ticker_take(&ticker, due)) {
            ck_abort_msg("tick %d", tick);
        }
    }
    ck_assert_int_eq(ticker_next_time(&ticker), 5 + 3600 * SECOND);
    ck_assert_uint_eq(ticker.late, 0);
}
END_TEST

static int32_t take_all(Ticker *ticker, Nanos now)
{
    int32_t count = 0;
    while (ticker_take(ticker, now)) {
        count++;
    }
    return count;
}

START_TEST(a_short_delay_is_made_up_and_a_long_one_is_skipped)
{
    Ticker ticker = { 0 };
    ck_assert_int_eq(take_all(&ticker, 16 * MILLISECOND), 1);
    ck_assert_uint_eq(ticker.late, 0);
    ck_assert_int_eq(take_all(&ticker, 51 * MILLISECOND), 3);
    ck_assert_uint_eq(ticker.late, 2);
    ck_assert_int_eq(take_all(&ticker, 3051 * MILLISECOND), MAX_CATCH_UP_TICKS);
    ck_assert_uint_eq(ticker.late, 2 + 179);
    ck_assert_uint_eq(ticker.skipped, 180 - MAX_CATCH_UP_TICKS);
    ck_assert_int_eq(take_all(&ticker, 3052 * MILLISECOND), 0);
}
END_TEST

static void count_inputs(void *context, Tapped *message)
{
    *(int32_t *)context += message->to_server && message->channel == CHANNEL_STATE;
}

START_TEST(clients_send_less_to_a_slow_server)
{
    LAB(lab, PLAIN, MODE_RACE);
    int32_t sent = 0;
    lab_play(lab, (ClientSpec){ .roam = 1, .tap = { count_inputs, &sent } });
    lab->tick_cost = SECOND / 6;
    lab_run(lab, 10 * SECOND);
    sent = 0;
    lab_run(lab, 10 * SECOND);
    ck_assert(sent >= 10 * 2 && sent <= 10 * 6);
}
END_TEST

/* An empty datagram ends each of ENet's passes, and the test takes longer over each pass than the
 * whole budget. With many players that is a slow machine, and with one it is a flood. */
START_TEST(reading_goes_on_past_its_time_for_what_players_send_and_no_further)
{
    enum { PASSES = 6 };
    const uint32_t players = _i ? 16 : 1;
    LAB(lab, PLAIN, MODE_RACE);
    lab_use_sockets(lab);
    for (uint32_t i = 0; i < players; i++) {
        lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    }
    Stranger stranger = stranger_open(udp_server_address(lab->udp), 1);
    for (uint32_t i = 0; i < PASSES * players; i++) {
        const Client *client = lab->clients[i % players];
        lab_send(lab, client, (Message){ .type = MESSAGE_INPUTS, .inputs = { .count = 1 } });
        client->transport->ops->flush(client->transport);
        if ((i + 1) % players == 0) {
            stranger_send(&stranger, (Bytes){ 0 });
        }
    }
    uint32_t read = 0;
    for (PeerEvent event; lab->udp->ops->poll(lab->udp, lab->now + SECOND, &event);) {
        if (++read % players == 0) {
            clock_sleep_until(clock_now() + 10 * MILLISECOND);
        }
    }
    ck_assert_int_eq(read == PASSES * players, _i);
    stranger_close(&stranger);
}
END_TEST

START_TEST(a_server_short_of_time_slows_evenly_says_so_once_and_recovers)
{
    LAB(lab, PLAIN, MODE_RACE);
    char *log = NULL;
    size_t log_size = 0;
    lab->config.log.stream = open_memstream(&log, &log_size);
    Client *player = lab_play(lab, (ClientSpec){ .roam = 1 });
    lab->tick_cost = 50 * MILLISECOND;
    lab_run(lab, 5 * SECOND);
    for (int32_t i = 0; i < 200; i++) {
        const NetTick before = lab_next_tick(lab);
        lab_run(lab, lab->tick_cost);
        ck_assert_int_eq(lab_next_tick(lab) - before, 1);
    }
    ServerStats stats = server_stats(lab->server);
    ck_assert(stats.overloaded && abs(stats.speed - 33) <= 1);
    lab_await_state(lab, lab_add(lab, (ClientSpec){ 0 }), SESSION_PLAYING, 5 * SECOND);

    lab->tick_cost = 0;
    lab_run(lab, tick_time((NetTick)(RECOVERY_WINDOWS + 2) * SPEED_WINDOW_TICKS));
    stats = server_stats(lab->server);
    ck_assert(!stats.overloaded && stats.speed == 100);
    ck_assert_uint_eq(session_stats(player->session).resumes, 0);
    fclose(lab->config.log.stream);
    const char *warning = strstr(log, "warning: the server is overloaded");
    ck_assert(warning && !strstr(warning + 1, "warning:"));
    ck_assert_contains(warning, "no longer overloaded");
    free(log);
}
END_TEST

START_TEST(a_tick_is_late_if_the_reading_before_it_was_long)
{
    LAB(lab, PLAIN, MODE_RACE);
    lab_play(lab, (ClientSpec){ 0 });
    Nanos due = 0;
    ck_assert(server_next_tick(lab->server, &due));
    server_receive(lab->server, due);
    server_advance(lab->server, due + 20 * MILLISECOND);
    ck_assert_uint_eq(server_stats(lab->server).late_ticks, 1);
}
END_TEST

START_TEST(percentiles_are_within_two_percent)
{
    TickTimes times = { .total = 0 };
    ck_assert_double_eq(tick_times_percentile(&times, 50), 0);
    for (Nanos i = 1; i <= 1000; i++) {
        tick_times_add(&times, i * MILLISECOND / 100);
    }
    ck_assert_double_eq_tol(tick_times_percentile(&times, 1), 0.1, 0.002);
    ck_assert_double_eq_tol(tick_times_percentile(&times, 50), 5, 0.1);
    ck_assert_double_eq_tol(tick_times_percentile(&times, 99), 9.9, 0.198);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "timing", an_hour_has_exactly_its_ticks, a_short_delay_is_made_up_and_a_long_one_is_skipped,
        percentiles_are_within_two_percent,
        a_server_short_of_time_slows_evenly_says_so_once_and_recovers,
        a_tick_is_late_if_the_reading_before_it_was_long, clients_send_less_to_a_slow_server);
    suite_add_loop(suite, reading_goes_on_past_its_time_for_what_players_send_and_no_further, 2);
    return suite;
}
