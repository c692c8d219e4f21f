/* Downloads over links that are slow, long or lossy, on real sockets but in simulated time. */
#include <zstd.h>

#include "client/session/state.h"
#include "server/game/server_parts.h"
#include "shared/base/memory.h"
#include "shared/transport/udp/net_sim_relay.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

typedef struct LinkCase {
    Bottleneck bottleneck;
    LinkFaults faults;
    int32_t kilobytes; /* Of the world. */
    int32_t most_ms;   /* For it to arrive. */
    int32_t most_sent; /* Percent of its size, snapshots and all headers included. */
} LinkCase;

/* A server, and one client that reaches it through a relay. */
typedef struct Download {
    Lab *lab;
    Relay *relay;
    Client *client;
    uint32_t size;
    Nanos longest_silence; /* Between snapshots. */
} Download;

/* Its cells are random, so it packs to about `kilobytes`. */
static World *noisy_world(int32_t kilobytes)
{
    const int32_t height = 2 + kilobytes / 10;
    World *world = world_create(cell_of(96, height + 4, 96));
    Random random = { 1 };
    const CellRange noise = { cell_of(0, 0, 0), cell_of(95, height - 3, 95) };
    FOR_EACH_CELL (cell, noise) {
        BlockId *cells = grid_open_chunk(&world->grid, grid_chunk_index(&world->grid, cell));
        cells[grid_index_in_chunk(cell)] = (BlockId)random_between(&random, 1024, 1200);
    }
    Error error;
    ck_assert_msg(world_set_spawn(world, vec3_of(0, height * BLOCK, 0), 0, &error) &&
                      world_finish(world, &error),
                  "%s", error.text);
    return world;
}

/* Far cheaper, where only the size matters: a small world, behind a frame that zstd skips. */
static Lab *open_padded(int32_t kilobytes)
{
    Lab *lab = lab_open("spawn 0 1 0\nblock 0 0 0 stone\n", MODE_RACE);
    PackedWorld *packed = &lab->rotation.entries[0].packed;
    const uint32_t padding = 1000 * (uint32_t)kilobytes;
    Buffer padded = { 0 };
    store_u32(buffer_extend(&padded, 4), ZSTD_MAGIC_SKIPPABLE_START);
    store_u32(buffer_extend(&padded, 4), padding);
    memset(buffer_extend(&padded, padding), 0, padding);
    buffer_append(&padded, packed->bytes.data, packed->bytes.size);
    buffer_free(&packed->bytes);
    packed->bytes = padded;
    packed->label.packed_size = (uint32_t)padded.size;
    return lab;
}

static void run(Download *download, Nanos duration)
{
    for (Nanos done = 0; done < duration; done += 4 * MILLISECOND) {
        relay_pump(download->relay, download->lab->now);
        lab_run(download->lab, 4 * MILLISECOND);
    }
}

static Download download_begin(const LinkCase *link)
{
    Download download = { .lab = open_padded(link->kilobytes) };
    Lab *lab = download.lab;
    lab->config.max_players = 1;
    lab_use_sockets(lab);
    download.size = lab->rotation.entries[0].packed.label.packed_size;
    Error error;
    download.relay = relay_create(udp_server_address(lab->udp), &link->faults, &error);
    relay_throttle(download.relay, link->bottleneck);
    download.client =
        lab_add(lab, (ClientSpec){ .server = relay_address(download.relay), .frame_rate = 62 });
    while (session_state(download.client->session) == SESSION_CONNECTING) {
        run(&download, 1);
    }
    return download;
}

static void download_close(Download *download)
{
    relay_destroy(download->relay);
    lab_close(&download->lab);
}

#define DOWNLOAD(name, link) \
    __attribute__((cleanup(download_close))) Download name = download_begin(link)

/* Returns how many milliseconds it took to get that far. */
static int32_t await_progress(Download *download, float share)
{
    const Session *session = download->client->session;
    const Nanos began = download->lab->now;
    uint64_t snapshots = 0;
    for (Nanos heard = began;
         !session_world(session) && session_download_progress(session) < share;) {
        run(download, 1);
        const Nanos now = download->lab->now;
        if (session_state(session) == SESSION_FAILED) {
            ck_abort_msg("%s", session_failure(session));
        }
        heard = session_stats(session).snapshots > snapshots ? now : heard;
        snapshots = session_stats(session).snapshots;
        if (now - heard > download->longest_silence) {
            download->longest_silence = now - heard;
        }
    }
    return (int32_t)((download->lab->now - began) / MILLISECOND);
}

static int32_t percent_sent(const Download *download)
{
    return (int32_t)(100 * relay_bytes_to_client(download->relay) / download->size);
}

static const LinkCase LINKS[] = {
    { { 128, 5000 }, { .round_trip = 60 }, 240, 22000, 130 },
    { { 128, 150 }, { .round_trip = 60 }, 240, 22000, 130 },
    { { 128, 50 }, { .round_trip = 60 }, 240, 26000, 145 }, /* Its queue holds less than a piece. */
    { { 128, 400 }, { .round_trip = 4 }, 240, 22000, 130 },
    { { 128, 400 }, { 300, 10, .loss = 10 }, 240, 26000, 135 },
    { { 2000, 20 }, { .round_trip = 40 }, 1000, 6000, 130 },
    { { 2000, 1000 }, { .round_trip = 40 }, 1000, 6000, 115 },
    { { 0, 0 }, { .round_trip = 200 }, 2000, 5000, 110 },
    { { 0, 0 }, { .round_trip = 0 }, 2000, 900, 110 },
    { { 0, 0 }, { 150, 20, .loss = 50 }, 1000, 8000, 130 },
    { { 0, 0 }, { 300, 20, .loss = 200 }, 240, 20000, 200 },
    { { 0, 0 }, { 4, .loss = 50 }, 4000, 8000, 130 },
};

START_TEST(a_download_fills_the_link_and_wastes_little_of_it)
{
    const LinkCase *link = &LINKS[_i];
    DOWNLOAD(download, link);
    const int32_t took = await_progress(&download, 1);
    ck_assert_int_le(took, link->most_ms);
    ck_assert_int_le(percent_sent(&download), link->most_sent);
    ck_assert_int_le(download.longest_silence, SECOND);
    ck_assert_uint_eq(session_stats(download.client->session).resumes, 0);
}
END_TEST

START_TEST(chat_does_not_wait_behind_a_download)
{
    DOWNLOAD(download, &LINKS[0]);
    await_progress(&download, 0.3F);
    tell(&download.lab->server->messenger, NULL, "hello");
    const Session *session = download.client->session;
    const uint32_t lines = session->news.chat_count;
    run(&download, 400 * MILLISECOND);
    ck_assert_uint_eq(session->news.chat_count, lines + 1);
}
END_TEST

START_TEST(the_pace_follows_a_link_that_changes)
{
    DOWNLOAD(download, &LINKS[6]);
    await_progress(&download, 0.3F);
    relay_throttle(download.relay, (Bottleneck){ 256, 1000 });
    await_progress(&download, 0.5F);
    relay_throttle(download.relay, LINKS[6].bottleneck);
    const int32_t took = await_progress(&download, 1);
    ck_assert_int_le(took, 12000);
    ck_assert_int_le(percent_sent(&download), 130);
}
END_TEST

START_TEST(a_download_goes_on_after_a_lost_link_or_in_the_next_round)
{
    SCOPED_LAB *lab = lab_open_with(noisy_world(240), MODE_RACE, 4);
    Client *client = lab_add(lab, (ClientSpec){ .line.faults.round_trip = 100 });
    while (session_state(client->session) != SESSION_DOWNLOADING ||
           session_download_progress(client->session) < 0.3F) {
        lab_run(lab, MILLISECOND);
    }
    if (_i == 0) {
        client->line.cut = true;
        lab_run(lab, 6 * SECOND);
        client->line.cut = false;
    } else {
        match_restart(&lab->server->match);
    }
    while (!session_world(client->session)) {
        lab_run(lab, tick_time(1));
        ck_assert(session_state(client->session) == SESSION_CONNECTING ||
                  session_download_progress(client->session) >= 0.3F);
    }
    lab_await_release(lab, client);
    ck_assert_uint_eq(session_stats(client->session).resumes, _i == 0);
}
END_TEST

static Client *fetch_from(Lab *lab, uint32_t offset, int32_t round_trip)
{
    Client *client =
        lab_join_raw(lab, (ClientSpec){ .line.faults.round_trip = round_trip }, (Join){ 0 });
    const Fetch fetch = { client->last[MESSAGE_ROUND].round.round, offset };
    lab_send(lab, client, (Message){ .type = MESSAGE_FETCH, .fetch = fetch });
    return client;
}

START_TEST(a_download_waits_for_a_slow_reader)
{
    SCOPED_LAB *lab = open_padded(240);
    fetch_from(lab, _i ? MAX_PACKED_WORLD : 0, 0)->line.deaf = true;
    lab_run(lab, 3 * SECOND);
    const size_t backlog = lab->config.transport->ops->info(lab->config.transport, 0).backlog;
    ck_assert_int_eq(backlog >= MIN_BULK_WINDOW, _i == 0); /* Past the end there is nothing. */
    ck_assert_uint_le(backlog, (size_t)5 * PIECE_BYTES);
}
END_TEST

/* Pieces a tick, on average. */
typedef struct Shares {
    int32_t least; /* To any client. */
    int32_t total;
} Shares;

static Shares measure_shares(Lab *lab)
{
    enum { TICKS = TICKS_PER_SECOND / 3 };
    for (uint32_t i = 0; i < lab->client_count; i++) {
        lab->clients[i]->counts[MESSAGE_PIECE] = 0;
    }
    lab_run(lab, tick_time(TICKS));
    Shares shares = { .least = INT32_MAX };
    for (uint32_t i = 0; i < lab->client_count; i++) {
        const int32_t share = (int32_t)lab->clients[i]->counts[MESSAGE_PIECE] / TICKS;
        shares = (Shares){ min_i32(shares.least, share), shares.total + share };
    }
    return shares;
}

START_TEST(a_rush_shares_evenly_what_the_ticks_have_time_for)
{
    enum { CLIENTS = 6 };
    const Nanos busy = tick_time(1) * 6 / 10;
    SCOPED_LAB *lab = open_padded(6000);
    lab->tick_cost = busy;
    for (int32_t i = 0; i < CLIENTS; i++) {
        fetch_from(lab, 0, i == CLIENTS - 1 ? 40 : 0); /* The last comes late, and from afar. */
    }
    lab_run(lab, 3 * SECOND / 2);
    ck_assert_int_le(abs(measure_shares(lab).least - MIN_PIECES_PER_TICK / CLIENTS), 1);
    lab->tick_cost = 0;
    lab_run(lab, SECOND / 2);
    const Shares shares = measure_shares(lab);
    ck_assert_int_le(abs(shares.total - MAX_PIECES_PER_TICK), MAX_PIECES_PER_TICK / 10);
    ck_assert_int_ge(shares.least, shares.total / CLIENTS / 3); /* The far one gains slowly. */
    lab->tick_cost = busy;
    lab_run(lab, SECOND / 3);
    ck_assert_int_le(abs(measure_shares(lab).least - MIN_PIECES_PER_TICK / CLIENTS), 1);
}
END_TEST

START_TEST(a_ghost_has_all_of_its_turns_and_leaves_no_mark_on_the_pace)
{
    Pacer pacer = { 0 };
    int32_t refusals = 0;
    for (NetTick tick = 1; tick < 1000; tick += 16) {
        pacer_update(&pacer, tick, &(PeerInfo){ .round_trip = 40 });
        for (int32_t i = 0; i < GHOST_PIECES_A_TURN; i++) {
            refusals += !pacer_allows(&pacer);
            pacer_spend(&pacer, GHOST_PIECE_BYTES);
        }
    }
    ck_assert_int_eq(refusals, 0);
    ck_assert(!pacer.started);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("downloads", chat_does_not_wait_behind_a_download,
                            the_pace_follows_a_link_that_changes,
                            a_rush_shares_evenly_what_the_ticks_have_time_for,
                            a_ghost_has_all_of_its_turns_and_leaves_no_mark_on_the_pace);
    suite_add_loop(suite, a_download_fills_the_link_and_wastes_little_of_it, COUNT_OF(LINKS));
    suite_add_loop(suite, a_download_goes_on_after_a_lost_link_or_in_the_next_round, 2);
    suite_add_loop(suite, a_download_waits_for_a_slow_reader, 2);
    return suite;
}
