/* ENet and the gate in front of it, on real loopback sockets but in simulated time. */
#include <malloc.h>

#include "shared/transport/udp/net_sim_relay.h"
#include "shared/transport/udp/udp_server.h"
#include "tests/lab/flood.h"
#include "tests/lab/lab.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

#define STRANGER(name, lab, number)                          \
    __attribute__((cleanup(stranger_close))) Stranger name = \
        stranger_open(udp_server_address((lab)->udp), number)

static Lab *open_gate(bool limit_loopback)
{
    Lab *lab = lab_open(PLAIN, MODE_COOP);
    lab->config.limit_loopback = limit_loopback;
    lab_use_sockets(lab);
    lab_run(lab, MILLISECOND);
    return lab;
}

static uint32_t slots_after_a_tick(Lab *lab)
{
    lab_run(lab, tick_time(1) + 1);
    return udp_server_slots_in_use(lab->udp);
}

static uint32_t fetch_cookie(Lab *lab, const Stranger *stranger)
{
    uint32_t cookie = 0;
    stranger_hello(stranger);
    slots_after_a_tick(lab);
    ck_assert(stranger_read_cookie(stranger, &cookie));
    return cookie;
}

static void get_connected(Lab *lab, Stranger *stranger)
{
    stranger_connect(stranger, fetch_cookie(lab, stranger));
    for (int32_t i = 0; i < 3; i++) {
        slots_after_a_tick(lab);
        stranger_service(stranger);
    }
    ck_assert(stranger->connected);
}

START_TEST(only_a_fresh_cookie_for_this_very_socket_gets_a_slot)
{
    SCOPED_LAB *lab = open_gate(false);
    STRANGER(owner, lab, 1);
    STRANGER(neighbour, lab, 1);
    uint8_t reply[64];
    const uint32_t cookie = fetch_cookie(lab, &owner);
    stranger_connect(&owner, cookie + 1);
    stranger_connect(&neighbour, cookie);
    ck_assert_uint_eq(slots_after_a_tick(lab), 0);
    ck_assert_uint_eq(stranger_receive(&owner, reply, sizeof reply), 0);
    ck_assert_uint_eq(stranger_receive(&neighbour, reply, sizeof reply), 0);

    lab_run(lab, 2 * SECOND * COOKIE_SECONDS);
    stranger_connect(&owner, cookie);
    ck_assert_uint_eq(slots_after_a_tick(lab), 0);
    stranger_connect(&owner, fetch_cookie(lab, &owner));
    ck_assert_uint_eq(slots_after_a_tick(lab), 1);
}
END_TEST

START_TEST(no_answer_to_a_stranger_is_larger_than_the_question)
{
    SCOPED_LAB *lab = open_gate(false);
    STRANGER(stranger, lab, 1);
    uint8_t hello[2 * HELLO_BYTES] = { 0 };
    uint8_t reply[64];
    hello_write(7, hello);
    for (size_t size = 0; size <= sizeof hello; size++) {
        stranger_send(&stranger, (Bytes){ hello, size });
        ck_assert_uint_eq(slots_after_a_tick(lab), 0);
        ck_assert_uint_eq(stranger_receive(&stranger, reply, sizeof reply),
                          size < HELLO_BYTES ? 0 : CHALLENGE_BYTES);
    }
    ck_assert_int_lt(CHALLENGE_BYTES, HELLO_BYTES);
}
END_TEST

START_TEST(junk_of_any_size_does_not_hide_what_follows_it)
{
    static const uint8_t JUNK[65507] = { 0 };
    static const size_t SIZES[] = { 0, 1, 4097, sizeof JUNK };
    SCOPED_LAB *lab = open_gate(false);
    STRANGER(stranger, lab, 1);
    stranger_send(&stranger, (Bytes){ JUNK, SIZES[_i] });
    stranger_send(&stranger, (Bytes){ JUNK, SIZES[_i] });
    stranger_hello(&stranger);
    server_receive(lab->server, lab->now);
    server_advance(lab->server, lab->now);
    uint32_t cookie = 0;
    ck_assert(stranger_read_cookie(&stranger, &cookie));
}
END_TEST

START_TEST(a_handshake_that_stands_still_loses_its_slot)
{
    SCOPED_LAB *lab = open_gate(false);
    STRANGER(stranger, lab, 1);
    get_connected(lab, &stranger);
    /* It keeps ENet happy all the while. */
    for (int32_t tenth = 0; tenth < 10 * (JOIN_STEP_SECONDS + 1); tenth++) {
        ck_assert(!stranger.gone || tenth >= 10 * JOIN_STEP_SECONDS - 1);
        lab_run(lab, SECOND / 10);
        stranger_service(&stranger);
    }
    ck_assert_int_eq(stranger.farewell, FAREWELL_BUSY);
    ck_assert_uint_eq(slots_after_a_tick(lab), 0);
}
END_TEST

START_TEST(one_address_gets_only_so_many_attempts_and_slots)
{
    SCOPED_LAB *lab = open_gate(true);
    uint32_t answered = 0;
    for (int32_t i = 0; i < 2 * ATTEMPT_BURST; i++) {
        STRANGER(stranger, lab, 1);
        stranger_connect(&stranger, fetch_cookie(lab, &stranger));
        ck_assert_uint_le(slots_after_a_tick(lab), UNFINISHED_PER_ADDRESS);
        stranger_service(&stranger);
        answered += stranger.connected;
    }
    ck_assert_uint_ge(answered, ATTEMPT_BURST);
    ck_assert_uint_le(answered, ATTEMPT_BURST + 5);
    STRANGER(other, lab, 2);
    get_connected(lab, &other);
}
END_TEST

START_TEST(all_whom_one_address_may_bring_can_join_at_once)
{
    enum { PLAYERS = 64 };
    LAB(lab, PLAIN, MODE_COOP);
    lab->config.limit_loopback = true;
    lab->config.max_players = lab->config.max_per_address = PLAYERS;
    lab_use_sockets(lab);
    for (int32_t i = 0; i < PLAYERS; i++) {
        lab_add(lab, (ClientSpec){ .blind = true, .frame_rate = 60 });
    }
    lab_run(lab, SECOND);
    ck_assert_uint_eq(server_stats(lab->server).players, PLAYERS);
}
END_TEST

START_TEST(a_peer_that_piles_up_packets_behind_a_gap_is_dropped)
{
    SCOPED_LAB *lab = open_gate(false);
    STRANGER(stranger, lab, 1);
    get_connected(lab, &stranger);
    stranger.host->peers->channels[CHANNEL_CONTROL].outgoingReliableSequenceNumber++;
    for (int32_t i = 0; i < MAX_COMMANDS_OUT_OF_ORDER + 8; i++) {
        stranger_send_reliably(&stranger, (Bytes){ 0 });
        slots_after_a_tick(lab);
        stranger_service(&stranger);
    }
    ck_assert_int_eq(stranger.farewell, FAREWELL_FLOODING);
}
END_TEST

/* Any first message of the wrong size ends a handshake, which shows whether it got through. */
START_TEST(a_message_over_the_limit_is_never_assembled)
{
    static const uint8_t LARGE[MAX_CLIENT_MESSAGE + 1] = { 0 };
    SCOPED_LAB *lab = open_gate(false);
    STRANGER(stranger, lab, 1);
    get_connected(lab, &stranger);
    stranger_send_reliably(&stranger, (Bytes){ LARGE, MAX_CLIENT_MESSAGE + (size_t)_i });
    slots_after_a_tick(lab);
    stranger_service(&stranger);
    ck_assert(stranger.gone == !_i);
}
END_TEST

static size_t heap_in_use(void)
{
    return mallinfo2()
        .uordblks; /* Under AddressSanitizer 0, and leaks are found at exit instead. */
}

static void run_flooded(Lab *lab, Flood *flood, Nanos began, Nanos duration)
{
    for (const Nanos end = lab->now + duration; lab->now < end;) {
        flood_run(flood, lab->now - began);
        lab_run(lab, 4 * MILLISECOND);
    }
}

START_TEST(under_a_flood_players_play_on_and_a_newcomer_gets_in)
{
    SCOPED_LAB *lab = open_gate(true);
    const Client *player = lab_play(lab, (ClientSpec){ .roam = 1 });
    const SessionStats before = session_stats(player->session);
    Flood flood = { .server = udp_server_address(lab->udp), .kind = (FloodKind)_i };
    const Nanos began = lab->now;
    run_flooded(lab, &flood, began, SECOND);
    const size_t heap = heap_in_use();
    run_flooded(lab, &flood, began, 2 * SECOND);
    ck_assert_uint_le(heap_in_use(), heap + (size_t)256 * 1024);
    ck_assert_uint_le(udp_server_slots_in_use(lab->udp),
                      _i == FLOOD_UNPROVEN ? 1 : 1 + SPARE_SLOTS);

    const Client *newcomer = lab_add(lab, (ClientSpec){ .line.faults.round_trip = 40 });
    run_flooded(lab, &flood, began, 2 * SECOND);
    flood_stop(&flood);
    ck_assert_uint_ge(flood.completed, 5 * FLOOD_RATE - FLOOD_SOCKETS);
    ck_assert_int_eq(session_state(newcomer->session), SESSION_PLAYING);
    const SessionStats after = session_stats(player->session);
    ck_assert_uint_ge(after.snapshots - before.snapshots, 5 * 30 - 5);
    ck_assert_uint_eq(after.corrections + after.resumes, 0);
}
END_TEST

START_TEST(a_client_of_another_version_is_told_so)
{
    SCOPED_LAB *lab = open_gate(false);
    ENetAddress where = address_to_enet((Address){ LOOPBACK, 0 });
    ENetHost *future = enet_host_create(&where, 1, 1, 0, 0);
    const Client *client =
        lab_add(lab, (ClientSpec){ .server = address_from_enet(future->address) });
    lab_run(lab, SECOND / 10);
    uint8_t bytes[HELLO_BYTES];
    ENetBuffer buffer = { bytes, sizeof bytes };
    uint32_t echo = 0;
    ck_assert_int_eq(enet_socket_receive(future->socket, &where, &buffer, 1), HELLO_BYTES);
    ck_assert(hello_read((Bytes){ bytes, sizeof bytes }, &echo));
    challenge_write((Challenge){ echo, PROTOCOL_VERSION + 1, 0 }, bytes);
    enet_socket_send(future->socket, &where, &buffer, 1);
    lab_run(lab, SECOND / 10);
    ck_assert_contains(session_failure(client->session), "incompatible");
    enet_host_destroy(future);
}
END_TEST

static void run_relayed(Lab *lab, Relay *relay, Nanos duration)
{
    for (Nanos done = 0; done < duration; done += MILLISECOND) {
        relay_pump(relay, lab->now);
        lab_run(lab, MILLISECOND);
    }
}

START_TEST(a_rise_in_latency_loses_no_input_and_no_snapshot)
{
    SCOPED_LAB *lab = open_gate(false);
    Error error;
    Relay *relay =
        relay_create(udp_server_address(lab->udp), &(LinkFaults){ .round_trip = 30 }, &error);
    const Client *client = lab_add(lab, (ClientSpec){ .server = relay_address(relay), .roam = 1 });
    run_relayed(lab, relay, 20 * SECOND);
    const uint64_t before = session_stats(client->session).snapshots;
    relay_set_faults(relay, &(LinkFaults){ .round_trip = 80 });
    run_relayed(lab, relay, 10 * SECOND);
    const SessionStats stats = session_stats(client->session);
    ck_assert_int_ge(stats.ping, 75);
    ck_assert_uint_ge(stats.snapshots - before, 10 * 30 - 2); /* Two more are in flight. */
    ck_assert_uint_eq(stats.lost + stats.corrections, 0);
    relay_destroy(relay);
}
END_TEST

START_TEST(nobody_drops_on_a_terrible_link)
{
    enum { PLAYERS = 12 };
    SCOPED_LAB *lab = open_gate(false);
    for (uint64_t seed = 1; seed <= PLAYERS; seed++) {
        lab_add(lab, (ClientSpec){ .roam = seed,
                                   .frame_rate = 90,
                                   .blind = true,
                                   .line.faults = { 300, 20, 200, 20, seed } });
    }
    lab_run(lab, 60 * SECOND);
    for (size_t i = 0; i < PLAYERS; i++) {
        const SessionStats stats = session_stats(lab->clients[i]->session);
        ck_assert_int_eq(session_state(lab->clients[i]->session), SESSION_PLAYING);
        ck_assert_uint_eq(stats.resumes, 0);
        ck_assert_uint_lt(100 * stats.corrections, stats.ticks);
    }
}
END_TEST

/* ENet would tell each of them of its share of the bandwidth, which a crowd cannot afford. */
START_TEST(an_arrival_costs_the_other_peers_no_command)
{
    SCOPED_LAB *lab = rig_open(0, 2);
    const Address server = { LOOPBACK, rig_serve(lab, (Address){ LOOPBACK, 0 }) };
    lab_play(lab, (ClientSpec){ .server = server });
    ENetPeer *first = &((UdpHost *)lab->udp)->host->peers[0];
    ((UdpHost *)lab->udp)->ping_ms = first->pingInterval = 60000;
    lab_run(lab, 3 * SECOND / 2);
    const uint16_t commands = first->outgoingReliableSequenceNumber;
    lab_play(lab, (ClientSpec){ .server = server });
    lab_run(lab, 3 * SECOND / 2);
    ck_assert_uint_eq(first->outgoingReliableSequenceNumber, commands);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("gate", an_arrival_costs_the_other_peers_no_command,
                 only_a_fresh_cookie_for_this_very_socket_gets_a_slot,
                 no_answer_to_a_stranger_is_larger_than_the_question,
                 a_handshake_that_stands_still_loses_its_slot,
                 one_address_gets_only_so_many_attempts_and_slots,
                 all_whom_one_address_may_bring_can_join_at_once,
                 a_peer_that_piles_up_packets_behind_a_gap_is_dropped,
                 a_client_of_another_version_is_told_so,
                 a_rise_in_latency_loses_no_input_and_no_snapshot, nobody_drops_on_a_terrible_link);
    suite_add_loop(suite, junk_of_any_size_does_not_hide_what_follows_it, 4);
    suite_add_loop(suite, a_message_over_the_limit_is_never_assembled, 2);
    suite_add_loop(suite, under_a_flood_players_play_on_and_a_newcomer_gets_in, FLOOD_KIND_COUNT);
    return suite;
}
