/* Paths that drop large datagrams without a word, on real sockets but in simulated time. */
#include "shared/base/memory.h"
#include "shared/transport/udp/mtu_probe.h"
#include "shared/transport/udp/net_sim_relay.h"
#include "tests/lab/stranger.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

/* A server, and one client that reaches it through a relay. */
typedef struct Tunnel {
    Lab *lab;
    Relay *relay;
    Client *client;
} Tunnel;

static Tunnel tunnel_open(int32_t rubble, LinkFaults faults)
{
    Error error;
    Tunnel tunnel = { .lab = rig_open(rubble, 256) };
    const Address server = { LOOPBACK, rig_serve(tunnel.lab, (Address){ LOOPBACK, 0 }) };
    tunnel.relay = relay_create(server, &faults, &error);
    tunnel.client =
        lab_add(tunnel.lab, (ClientSpec){ .server = relay_address(tunnel.relay), .roam = 1 });
    return tunnel;
}

static void tunnel_close(Tunnel *tunnel)
{
    relay_destroy(tunnel->relay);
    lab_close(&tunnel->lab);
}

#define TUNNEL(name, ...) \
    __attribute__((cleanup(tunnel_close))) Tunnel name = tunnel_open(__VA_ARGS__)

static void run(const Tunnel *tunnel, Nanos duration)
{
    for (Nanos done = 0; done < duration; done += 4 * MILLISECOND) {
        relay_pump(tunnel->relay, tunnel->lab->now);
        lab_run(tunnel->lab, 4 * MILLISECOND);
    }
}

static void await_state(const Tunnel *tunnel, SessionState state, Nanos limit)
{
    const Session *session = tunnel->client->session;
    for (const Nanos end = tunnel->lab->now + limit;
         session_state(session) != state && tunnel->lab->now < end;) {
        run(tunnel, 1);
    }
    ck_assert_msg(session_state(session) == state, "state %d: %s", session_state(session),
                  session_failure(session));
}

static uint32_t path_limit(const Client *client)
{
    return client->transport->ops->info(client->transport, 0).path_limit;
}

START_TEST(a_player_gets_in_with_the_size_that_passes_both_ways)
{
    static const struct {
        size_t to_server, to_client;
        uint32_t found;
        int32_t loss;
    } PATHS[] = {
        { 1199, 1199, 1172, 0 }, { 972, 972, 972, 0 }, { 0, 800, 722, 0 },
        { 600, 1000, 548, 0 },   { 548, 548, 548, 0 }, { 548, 548, 548, 100 },
    };
    TUNNEL(tunnel, 20000, (LinkFaults){ .round_trip = 40, .loss = PATHS[_i].loss });
    relay_narrow(tunnel.relay, PATHS[_i].to_server, PATHS[_i].to_client);
    await_state(&tunnel, SESSION_PLAYING, (PATHS[_i].loss ? 8 : 3) * SECOND);
    ck_assert_uint_eq(path_limit(tunnel.client), PATHS[_i].found);
    run(&tunnel, 3 * SECOND * PATH_CHECK_SECONDS);
    ck_assert_int_eq(session_state(tunnel.client->session), SESSION_PLAYING);
    ck_assert_uint_eq(session_stats(tunnel.client->session).resumes, 0);
}
END_TEST

START_TEST(a_clear_path_is_known_after_one_round_trip)
{
    TUNNEL(tunnel, 0, (LinkFaults){ .round_trip = 100 });
    relay_narrow(tunnel.relay, MAX_DATAGRAM_PAYLOAD, MAX_DATAGRAM_PAYLOAD);
    run(&tunnel, 200 * MILLISECOND); /* There, back, and there again. */
    ck_assert_uint_eq(udp_server_slots_in_use(tunnel.lab->udp), 1);
    ck_assert_uint_eq(path_limit(tunnel.client), 0);
}
END_TEST

START_TEST(plain_loss_is_not_taken_for_a_narrow_path)
{
    enum { PLAYERS = 40 };
    SCOPED_LAB *lab = rig_open(0, PLAYERS);
    rig_serve(lab, (Address){ LOOPBACK, 0 });
    for (uint64_t seed = 1; seed <= PLAYERS; seed++) {
        lab_add(lab, (ClientSpec){ .blind = true,
                                   .frame_rate = 60,
                                   .line.faults = { 100, 40, 200, 50, seed } });
    }
    lab_run(lab, 20 * SECOND);
    for (size_t i = 0; i < PLAYERS; i++) {
        ck_assert_int_eq(session_state(lab->clients[i]->session), SESSION_PLAYING);
        ck_assert_uint_eq(path_limit(lab->clients[i]), 0);
        ck_assert_uint_eq(session_stats(lab->clients[i]->session).resumes, 0);
    }
}
END_TEST

/* In a download, and in quiet play, where no snapshot is large enough to be lost. */
START_TEST(a_path_that_narrows_is_noticed_and_the_player_keeps_their_place)
{
    TUNNEL(tunnel, 60000, (LinkFaults){ .round_trip = 100 });
    await_state(&tunnel, _i ? SESSION_PLAYING : SESSION_DOWNLOADING, 5 * SECOND);
    run(&tunnel, 200 * MILLISECOND);
    ck_assert(_i || session_download_progress(tunnel.client->session) < 1);
    relay_narrow(tunnel.relay, 0, 700);
    run(&tunnel, (PATH_CHECK_SECONDS + 4) * SECOND);
    await_state(&tunnel, SESSION_PLAYING, 3 * SECOND);
    ck_assert_uint_eq(path_limit(tunnel.client), MIN_DATAGRAM_PAYLOAD);
    ck_assert_uint_eq(session_stats(tunnel.client->session).resumes, 1);
    const ServerStats stats = server_stats(tunnel.lab->server);
    ck_assert(stats.players == 1 && stats.away == 0);
}
END_TEST

START_TEST(quiet_play_checks_its_path_seldom_and_a_request_does_at_once)
{
    TUNNEL(tunnel, 0, (LinkFaults){ .round_trip = 40 });
    await_state(&tunnel, SESSION_PLAYING, 2 * SECOND);
    run(&tunnel, (PATH_CHECK_SECONDS + 1) * SECOND);
    relay_narrow(tunnel.relay, 0, 700);
    run(&tunnel, 3 * SECOND * PATH_CHECK_SECONDS);
    ck_assert_uint_eq(path_limit(tunnel.client), 0);
    if (_i) {
        session_say(tunnel.client->session, "hello");
    }
    run(&tunnel, (_i ? 4 : IDLE_PATH_CHECK_SECONDS - 2 * PATH_CHECK_SECONDS) * SECOND);
    ck_assert_uint_eq(path_limit(tunnel.client), MIN_DATAGRAM_PAYLOAD);
}
END_TEST

START_TEST(no_snapshot_of_a_crowd_is_too_large_for_the_least_path)
{
    TUNNEL(tunnel, 0, (LinkFaults){ .round_trip = 40 });
    relay_narrow(tunnel.relay, MIN_DATAGRAM_PAYLOAD, MIN_DATAGRAM_PAYLOAD);
    for (uint64_t seed = 1; seed < 200; seed++) {
        lab_add(tunnel.lab, (ClientSpec){ .roam = seed, .blind = true, .frame_rate = 30 });
        run(&tunnel, 1);
    }
    run(&tunnel, 5 * SECOND);
    /* The sockets are real, so a busy machine may have made one of them try again. */
    for (int32_t i = 0; i < 60 && session_others_seen(tunnel.client->session, 1) < 199; i++) {
        run(&tunnel, SECOND / 4);
    }
    const SessionStats stats = session_stats(tunnel.client->session);
    ck_assert_uint_eq(session_others_seen(tunnel.client->session, 1), 199);
    ck_assert_uint_eq(stats.lost + stats.resumes, 0);
}
END_TEST

/* From the start, and in play. */
START_TEST(a_path_too_narrow_to_play_on_is_named_and_holds_no_slot)
{
    TUNNEL(tunnel, 2000, (LinkFaults){ .round_trip = 40 });
    if (_i) {
        await_state(&tunnel, SESSION_PLAYING, 2 * SECOND);
    }
    relay_narrow(tunnel.relay, MIN_DATAGRAM_PAYLOAD - 1, 0);
    await_state(&tunnel, SESSION_FAILED, (_i ? 12 : 6) * SECOND);
    ck_assert_contains(session_failure(tunnel.client->session), "drops those of 576 bytes");
    run(&tunnel, SECOND);
    const ServerStats stats = server_stats(tunnel.lab->server);
    ck_assert_uint_eq(stats.players + stats.away + udp_server_slots_in_use(tunnel.lab->udp), 0);
}
END_TEST

START_TEST(a_padded_hello_draws_no_more_than_its_own_size)
{
    static const size_t SIZES[] = { HELLO_BYTES, 600, MAX_DATAGRAM_PAYLOAD, 1400 };
    SCOPED_LAB *lab = rig_open(0, 1);
    Stranger stranger =
        stranger_open((Address){ LOOPBACK, rig_serve(lab, (Address){ LOOPBACK, 0 }) }, 1);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        uint8_t data[1400];
        hello_write_padded(7, data, SIZES[i]);
        stranger_send(&stranger, (Bytes){ data, SIZES[i] });
        lab_run(lab, 2 * tick_time(1));
        ck_assert_uint_eq(stranger_receive(&stranger, data, sizeof data),
                          SIZES[i] <= MAX_DATAGRAM_PAYLOAD ? SIZES[i] : CHALLENGE_BYTES);
    }
    stranger_close(&stranger);
}
END_TEST

START_TEST(a_silent_server_soon_gets_only_small_hellos)
{
    MtuProbe probe = mtu_probe_begin(MAX_DATAGRAM_PAYLOAD, 0);
    uint32_t later_bytes = 0;
    for (Nanos now = 0; now < 11 * SECOND; now += MILLISECOND) {
        const MtuProbeRound round = mtu_probe_next(&probe, now);
        for (uint32_t i = 0; now >= SECOND && i < round.count; i++) {
            later_bytes += round.sizes[i];
        }
    }
    ck_assert_uint_eq(later_bytes / HELLO_BYTES, 40); /* Four a second. */
    ck_assert_int_eq(mtu_probe_verdict(&probe), PATH_UNKNOWN);
}
END_TEST

START_TEST(the_longest_server_info_passes_the_least_path)
{
    QueryReply reply = { .kind = QUERY_INFO };
    memset(reply.info.name, 'n', sizeof reply.info.name - 1);
    memset(reply.info.world, 'w', sizeof reply.info.world - 1);
    memset(reply.info.mode, 'm', sizeof reply.info.mode - 1);
    memset(reply.info.version, 'v', sizeof reply.info.version - 1);
    QueryDatagram datagram;
    query_write_reply(&reply, &datagram);
    ck_assert_uint_le(datagram.size, MIN_DATAGRAM_PAYLOAD);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("narrow path", a_clear_path_is_known_after_one_round_trip,
                            plain_loss_is_not_taken_for_a_narrow_path,
                            no_snapshot_of_a_crowd_is_too_large_for_the_least_path,
                            a_padded_hello_draws_no_more_than_its_own_size,
                            a_silent_server_soon_gets_only_small_hellos,
                            the_longest_server_info_passes_the_least_path);
    suite_add_loop(suite, a_player_gets_in_with_the_size_that_passes_both_ways, 6);
    suite_add_loop(suite, a_path_that_narrows_is_noticed_and_the_player_keeps_their_place, 2);
    suite_add_loop(suite, a_path_too_narrow_to_play_on_is_named_and_holds_no_slot, 2);
    suite_add_loop(suite, quiet_play_checks_its_path_seldom_and_a_request_does_at_once, 2);
    return suite;
}
