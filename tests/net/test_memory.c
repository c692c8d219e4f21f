/* The network in memory, when an end stalls or is on a thread of its own. */
#include <stdlib.h>

#include "client/connect/connection.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/thread.h"
#include "shared/transport/memory_connection.h"
#include "tests/lab/lab.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static const MemoryLine PERFECT = { .host = LOOPBACK };

typedef struct Pair {
    MemoryNetwork *network;
    Transport *server;
    Transport *client;
} Pair;

static PeerEvent next_event(Transport *transport)
{
    PeerEvent event;
    ck_assert(transport->ops->poll(transport, 0, &event));
    return event;
}

static bool is_quiet(Transport *transport)
{
    PeerEvent event;
    return !transport->ops->poll(transport, 0, &event);
}

/* Connected, on the real clock. */
static Pair pair_open(void)
{
    MemoryNetwork *network = memory_network_create(&(MemoryNetworkConfig){ .max_clients = 1 });
    const Pair pair = { network, memory_server_create(network),
                        memory_client_create(network, &PERFECT) };
    pair.client->ops->connect(pair.client, 0);
    ck_assert_int_eq(next_event(pair.server).kind, PEER_CONNECTED);
    ck_assert_int_eq(next_event(pair.client).kind, PEER_CONNECTED);
    return pair;
}

static void pair_close(Pair *pair)
{
    transport_destroy(pair->client);
    transport_destroy(pair->server);
    memory_network_destroy(pair->network);
}

#define PAIR(name) __attribute__((cleanup(pair_close))) Pair name = pair_open()

START_TEST(too_much_for_an_end_that_does_not_read_loses_the_connection)
{
    static const uint8_t LARGE[MAX_SERVER_MESSAGE] = { 0 };
    PAIR(pair);
    const Bytes message = { LARGE, _i ? sizeof LARGE : 0 };
    const size_t count = _i ? MAX_WAITING_BYTES / sizeof LARGE : MAX_WAITING_MESSAGES;
    for (size_t i = 0; i <= count; i++) {
        ck_assert_uint_eq(pair.server->ops->info(pair.server, 0).backlog, i * message.size);
        pair.server->ops->send(pair.server, 0, CHANNEL_CONTROL, message);
    }
    ck_assert_uint_eq(pair.server->ops->info(pair.server, 0).backlog, 0);
    ck_assert_int_eq(next_event(pair.server).kind, PEER_GONE);
    ck_assert_int_eq(next_event(pair.client).kind, PEER_GONE);
    ck_assert(is_quiet(pair.server) && is_quiet(pair.client));
}
END_TEST

START_TEST(a_stalled_server_hears_only_the_last_of_many_tries)
{
    PAIR(pair);
    for (uint32_t i = 0; i < 10 * pair.server->peer_count; i++) {
        pair.client->ops->connect(pair.client, 0);
    }
    ck_assert_int_eq(next_event(pair.server).kind, PEER_GONE);
    ck_assert_int_eq(next_event(pair.server).kind, PEER_CONNECTED);
    ck_assert(is_quiet(pair.server));
    ck_assert_int_eq(next_event(pair.client).kind, PEER_CONNECTED);
}
END_TEST

START_TEST(with_no_slot_free_a_client_waits_for_one)
{
    PAIR(pair);
    const uint32_t count = pair.server->peer_count - 1;
    Transport **others = memory_new(count, sizeof(Transport *));
    for (uint32_t i = 0; i < count; i++) {
        others[i] = memory_client_create(pair.network, &PERFECT);
        others[i]->ops->connect(others[i], 0);
    }
    Transport *last = memory_client_create(pair.network, &PERFECT);
    last->ops->connect(last, 0);
    pair.client->ops->close(pair.client, 0, FAREWELL_LEFT);
    ck_assert(is_quiet(last));
    while (!is_quiet(pair.server)) {
    }
    ck_assert(is_quiet(last));
    ck_assert_int_eq(next_event(pair.server).kind, PEER_CONNECTED);
    ck_assert_int_eq(next_event(last).kind, PEER_CONNECTED);
    for (uint32_t i = 0; i < count; i++) {
        transport_destroy(others[i]);
    }
    transport_destroy(last);
    free(others);
}
END_TEST

START_TEST(a_player_who_stalls_for_minutes_gets_back_in)
{
    LAB(lab, PLAIN, MODE_COOP);
    Client *client = lab_play(lab, (ClientSpec){ .roam = 1, .frame_rate = 60 });
    client->stalled_until = lab->now + 300 * SECOND;
    lab_run(lab, 305 * SECOND);
    ck_assert_int_eq(session_state(client->session), SESSION_PLAYING);
    ck_assert_uint_eq(server_stats(lab->server).players, 1);
}
END_TEST

static void echo_until_gone(void *context)
{
    Transport *server = context;
    for (PeerEvent event = { .kind = PEER_CONNECTED }; event.kind != PEER_GONE;) {
        if (!server->ops->poll(server, 0, &event)) {
            clock_sleep_until(clock_now() + MILLISECOND);
        } else if (event.kind == PEER_MESSAGE) {
            server->ops->send(server, event.peer, event.channel, event.message);
        }
    }
}

START_TEST(ends_on_two_threads_keep_order_and_count_their_traffic)
{
    enum { COUNT = 20000, AT_ONCE = 500 };
    PAIR(pair);
    Transport *client = pair.client;
    Thread *thread = thread_start(echo_until_gone, pair.server);
    ck_assert_ptr_nonnull(thread);
    uint32_t disordered = 0;
    for (uint32_t sent = 0, heard = 0; heard < COUNT;) {
        if (sent < COUNT && sent < heard + AT_ONCE) {
            uint8_t number[4];
            store_u32(number, sent++);
            client->ops->send(client, 0, CHANNEL_CONTROL, (Bytes){ number, sizeof number });
        }
        for (PeerEvent event; client->ops->poll(client, 0, &event);) {
            disordered += load_u32(event.message.data) != heard++;
        }
    }
    client->ops->close(client, 0, FAREWELL_LEFT);
    thread_join(thread);
    const Traffic traffic = client->ops->info(client, 0).traffic;
    ck_assert_uint_eq(disordered, 0);
    ck_assert_uint_eq(traffic.datagrams_sent, COUNT);
    ck_assert(traffic.sent == 4 * COUNT && traffic.received == 4 * COUNT);
}
END_TEST

START_TEST(a_connection_plays_over_memory_with_its_key_and_the_faults_of_its_line)
{
    static const MemoryLine SLOW = { .faults = { 150, 20, 50, 0, 0 }, .host = LOOPBACK };
    SCRATCH(scratch);
    LAB(lab, PLAIN, MODE_COOP);
    lab->server = server_create(&lab->config);
    const ConnectionSettings settings = { .address = "127.0.0.1",
                                          .data_dir = scratch.folder,
                                          .unpinned = true };
    Error error;
    Connection *connection =
        connection_open_over(memory_client_create(lab->network, &SLOW), &settings,
                             (SessionConfig){ 0 }, lab->now, &error);
    ck_assert_msg(connection, "%s", error.text);
    Session *session = connection_session(connection);
    for (int32_t tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        lab_run(lab, tick_time(1));
        session_update(session, lab->now);
    }
    ck_assert_int_eq(session_state(session), SESSION_PLAYING);
    ck_assert_int_eq(session_stats(session).ping, 150);
    ck_assert_uint_gt(session_stats(session).lost, 0);
    ck_assert_uint_gt(connection_traffic(connection).received, 0);
    ck_assert(file_exists(scratch_path(&scratch, "player.key").text));
    ck_assert(!file_exists(scratch_path(&scratch, "known_servers").text));
    connection_close(connection);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("memory", a_stalled_server_hears_only_the_last_of_many_tries,
                            with_no_slot_free_a_client_waits_for_one,
                            a_player_who_stalls_for_minutes_gets_back_in,
                            ends_on_two_threads_keep_order_and_count_their_traffic,
                            a_connection_plays_over_memory_with_its_key_and_the_faults_of_its_line);
    suite_add_loop(suite, too_much_for_an_end_that_does_not_read_loses_the_connection, 2);
    return suite;
}
