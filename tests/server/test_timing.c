#include <stdlib.h>

#include "server/app/tick_times.h"
#include "server/game/overload.h"
#include "server/game/send_turn.h"
#include "server/game/snapshot_throttle.h"
#include "shared/base/memory.h"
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

static int32_t count_for(Lab *lab, int32_t *sent, int32_t seconds)
{
    *sent = 0;
    lab_run(lab, seconds * SECOND);
    return *sent / seconds;
}

START_TEST(a_client_sends_less_while_its_link_loses_nothing)
{
    LAB(lab, PLAIN, MODE_RACE);
    int32_t sent = 0;
    Client *client = lab_play(
        lab,
        (ClientSpec){ .roam = 1, .line.faults.round_trip = 100, .tap = { count_inputs, &sent } });
    lab_run(lab, SECOND);
    ck_assert_int_le(count_for(lab, &sent, 10), 20);
    client->line.faults.loss = 50;
    lab_run(lab, 2 * SECOND);
    ck_assert_int_ge(count_for(lab, &sent, 10), 40);
    client->line.faults.loss = 0;
    lab_run(lab, 11 * SECOND);
    ck_assert_int_le(count_for(lab, &sent, 10), 20);
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
}
END_TEST

/* Once a second, a key is pressed just as the link fails for two ticks. */
typedef struct UnluckyPlayer {
    int32_t tick;
    int32_t press_ticks;
    int32_t lost;
} UnluckyPlayer;

static Input press_once_a_second(Client *client)
{
    UnluckyPlayer *player = client->tap.context;
    const bool pressed = ++player->tick % TICKS_PER_SECOND < player->press_ticks;
    return (Input){ .forward = pressed ? INPUT_FULL : 0 };
}

static void lose_the_press(void *context, Tapped *message)
{
    UnluckyPlayer *player = context;
    if (message->to_server && message->channel == CHANNEL_STATE &&
        player->tick % TICKS_PER_SECOND < 2) {
        message->copies = 0;
        player->lost++;
    }
}

START_TEST(a_tap_outlasts_the_first_burst_of_loss_on_a_calm_link)
{
    LAB(lab, PLAIN, MODE_RACE);
    Client *client = lab_play(lab, (ClientSpec){ .line.faults.round_trip = 100 });
    lab_run(lab, 4 * SECOND);
    UnluckyPlayer player = { .tick = TICKS_PER_SECOND / 2, .press_ticks = 1 + _i };
    client->tap = (Tap){ lose_the_press, &player };
    client->spec.steer = press_once_a_second;
    lab_run(lab, 3 * SECOND);
    client->tap = (Tap){ 0 };
    ck_assert_int_ge(player.lost, 3);
    ck_assert_int_gt(lab_seat(lab, 0)->player.position.z, 0);
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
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
    const char *first = strstr(log, "warning:");
    const char *second = first ? strstr(first + 1, "warning:") : NULL;
    ck_assert(second && !strstr(second + 1, "warning:"));
    ck_assert_contains(log, "warning: the server is short of processor time");
    const char *warning = strstr(log, "warning: the server is overloaded");
    ck_assert_ptr_nonnull(warning);
    ck_assert_contains(warning, "no longer overloaded");
    free(log);
}
END_TEST

/* Percent of a tick: the work that is always there, and that of sending at the full rate. */
typedef struct TickLoad {
    int32_t fixed;
    int32_t sending;
} TickLoad;

/* Each tick's work varies by a tenth. Returns how often the pace changed. */
static int32_t pace_under(SnapshotThrottle *rate, TickLoad load, int32_t ticks)
{
    Random random = { 1 };
    int32_t changes = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        const int32_t interval = snapshot_throttle_interval(rate);
        const int32_t percent = load.fixed + load.sending * SNAPSHOT_INTERVAL / interval;
        snapshot_throttle_note_tick(
            rate, tick_time(1) * percent * random_between(&random, 90, 110) / 10000, &(Log){ 0 });
        changes += snapshot_throttle_interval(rate) != interval;
    }
    return changes;
}

START_TEST(any_steady_load_finds_one_pace_that_fits_and_its_end_restores_the_full_one)
{
    enum { MINUTE = 60 * TICKS_PER_SECOND };
    for (TickLoad load = { 20 * (_i + 1), 0 }; load.sending < 4 * load.fixed; load.sending += 3) {
        SnapshotThrottle rate = { 0 };
        const int32_t changes = pace_under(&rate, load, MINUTE);
        const int32_t interval = snapshot_throttle_interval(&rate);
        ck_assert_int_eq(changes, interval - SNAPSHOT_INTERVAL);
        ck_assert(load.fixed + load.sending > 80 || interval == SNAPSHOT_INTERVAL);
        ck_assert(load.fixed + load.sending * SNAPSHOT_INTERVAL / interval <= RATE_FULL_PERCENT ||
                  interval == MAX_SNAPSHOT_INTERVAL);
        pace_under(&rate, (TickLoad){ 30, 30 }, MINUTE / 2);
        ck_assert(snapshot_throttle_interval(&rate) == SNAPSHOT_INTERVAL && !rate.reported);
    }
}
END_TEST

START_TEST(one_stall_changes_no_pace_and_bursts_seldom_do)
{
    SnapshotThrottle rate = { 0 };
    snapshot_throttle_note_tick(&rate, SECOND, &(Log){ 0 });
    ck_assert_int_eq(pace_under(&rate, (TickLoad){ 30, 30 }, 2 * RATE_WINDOW_TICKS - 1), 0);
    int32_t changes = 0;
    for (int32_t burst = 0; burst < 50; burst++) {
        changes += pace_under(&rate, (TickLoad){ 30, 75 }, TICKS_PER_SECOND);
        changes += pace_under(&rate, (TickLoad){ 20, 20 }, 5 * TICKS_PER_SECOND);
    }
    ck_assert_int_le(changes, 25); /* It would be two for each burst. */
}
END_TEST

START_TEST(twenty_a_second_outlast_a_full_moment_and_are_soon_back_after_worse)
{
    const TickLoad crowd = { 40, 66 }; /* 84% at 20 a second. */
    SnapshotThrottle rate = { 0 };
    ck_assert_int_eq(pace_under(&rate, crowd, TICKS_PER_SECOND), 1);
    for (int32_t burst = 0; burst < 10; burst++) {
        ck_assert_int_eq(pace_under(&rate, (TickLoad){ 58, 66 }, RATE_WINDOW_TICKS), 0);
        ck_assert_int_eq(pace_under(&rate, crowd, RATE_WINDOW_TICKS), 0);
        ck_assert_int_eq(pace_under(&rate, (TickLoad){ 75, 66 }, RATE_WINDOW_TICKS), 1);
        ck_assert_int_eq(pace_under(&rate, crowd, 2 * TICKS_PER_SECOND), 1);
        ck_assert_int_eq(snapshot_throttle_interval(&rate), TICKS_PER_SECOND / 20);
    }
}
END_TEST

START_TEST(everyone_has_one_turn_in_a_period_and_on_the_tick_of_a_snapshot)
{
    enum { SNAPSHOTS = 8 };
    GameClock clock = { .tick = 1001, .snapshot_interval = SNAPSHOT_INTERVAL + _i };
    NetTick last_snapshot[MAX_PLAYERS] = { 0 };
    uint32_t turns[MAX_PLAYERS] = { 0 };
    bool sound = true;
    for (int32_t i = 0; i < SNAPSHOTS * clock.snapshot_interval; i++, clock.tick++) {
        SendTurn turn = send_turn_of(&clock, 1);
        int32_t count = 0;
        for (uint32_t id = send_turn_first(turn); id < MAX_PLAYERS;
             id = send_turn_next(turn, id), count++) {
            sound &=
                !last_snapshot[id] || clock.tick - last_snapshot[id] == clock.snapshot_interval;
            last_snapshot[id] = clock.tick;
        }
        ck_assert_int_lt(abs(count - MAX_PLAYERS / clock.snapshot_interval), MEMBERS_A_BATCH);
        turn = send_turn_of(&clock, SNAPSHOTS);
        for (uint32_t id = send_turn_first(turn); id < MAX_PLAYERS; id = send_turn_next(turn, id)) {
            sound &= last_snapshot[id] == clock.tick;
            turns[id]++;
        }
    }
    for (uint32_t id = 0; id < MAX_PLAYERS; id++) {
        sound &= turns[id] == 1;
    }
    ck_assert(sound);
}
END_TEST

START_TEST(standings_come_with_news_and_otherwise_only_for_the_pings)
{
    LAB(lab, PLAIN "object treasure 0 1 3\n", MODE_COOP);
    Client *finder = lab_play(lab, (ClientSpec){ 0 });
    const Client *raw = lab_join_raw(lab, (ClientSpec){ 0 }, (Join){ 0 });
    lab_run(lab, SECOND / 2);
    const uint32_t before = raw->counts[MESSAGE_STANDINGS];
    for (int32_t second = 0; second < 6; second++) {
        lab_send(lab, raw, (Message){ .type = MESSAGE_INPUTS });
        lab_run(lab, SECOND);
    }
    ck_assert_uint_eq(raw->counts[MESSAGE_STANDINGS], before + 1);
    finder->input.forward = INPUT_FULL;
    lab_run(lab, 2 * SECOND);
    ck_assert_int_eq(raw->last[MESSAGE_STANDINGS].standings.rows[0].score.treasures, 1);
}
END_TEST

static void run_at_cost(Lab *lab, Nanos snapshot_cost, Nanos duration)
{
    for (Nanos done = 0; done < duration; done += tick_time(1)) {
        const double snapshots = lab->client_count * server_stats(lab->server).snapshot_rate;
        lab->tick_cost = (Nanos)(snapshots * (double)snapshot_cost) / TICKS_PER_SECOND;
        lab_run(lab, tick_time(1));
    }
}

START_TEST(a_full_server_sends_everyone_less_and_ticks_on_time)
{
    LAB(lab, PLAIN, MODE_RACE);
    char *log = NULL;
    size_t log_size = 0;
    lab->config.log.stream = open_memstream(&log, &log_size);
    uint64_t before[7];
    for (uint32_t i = 0; i < COUNT_OF(before); i++) {
        lab_add(lab, (ClientSpec){ .roam = i + 1, .blind = true, .frame_rate = 60 });
    }
    lab_run(lab, 5 * SECOND);
    run_at_cost(lab, 48 * MILLISECOND / 10, SECOND);
    for (uint32_t i = 0; i < COUNT_OF(before); i++) {
        before[i] = session_stats(lab->clients[i]->session).snapshots;
    }
    run_at_cost(lab, 48 * MILLISECOND / 10, 10 * SECOND);
    for (uint32_t i = 0; i < COUNT_OF(before); i++) {
        const SessionStats stats = session_stats(lab->clients[i]->session);
        ck_assert_double_eq_tol((double)(stats.snapshots - before[i]), 200, 2);
        ck_assert_uint_eq(stats.corrections + stats.lost, 0);
    }
    const ServerStats stats = server_stats(lab->server);
    ck_assert(stats.snapshot_rate == 20 && stats.late_ticks == 0 && !stats.overloaded);
    run_at_cost(lab, MILLISECOND, 13 * SECOND);
    ck_assert_double_eq(server_stats(lab->server).snapshot_rate, 30);
    fclose(lab->config.log.stream);
    const char *warning = strstr(log, "warning: the server is short of processor time");
    ck_assert(warning && !strstr(warning + 1, "warning:"));
    ck_assert_contains(warning, "30 snapshots a second again");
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
        a_tick_is_late_if_the_reading_before_it_was_long, clients_send_less_to_a_slow_server,
        a_client_sends_less_while_its_link_loses_nothing,
        standings_come_with_news_and_otherwise_only_for_the_pings,
        one_stall_changes_no_pace_and_bursts_seldom_do,
        twenty_a_second_outlast_a_full_moment_and_are_soon_back_after_worse,
        a_full_server_sends_everyone_less_and_ticks_on_time);
    suite_add_loop(suite,
                   any_steady_load_finds_one_pace_that_fits_and_its_end_restores_the_full_one, 3);
    suite_add_loop(suite, a_tap_outlasts_the_first_burst_of_loss_on_a_calm_link, 4);
    suite_add_loop(suite, reading_goes_on_past_its_time_for_what_players_send_and_no_further, 2);
    suite_add_loop(suite, everyone_has_one_turn_in_a_period_and_on_the_tick_of_a_snapshot,
                   MAX_SNAPSHOT_INTERVAL - SNAPSHOT_INTERVAL + 1);
    return suite;
}
