/* The WebSocket's transport, with real threads and sockets, and a game's clock that stands still
 * until the test moves it. */
#include <sys/socket.h>
#include <unistd.h>

#include "server/web/http_connection_limits.h"
#include "server/web/pump.h"
#include "server/web/web_server.h"
#include "shared/base/memory.h"
#include "shared/transport/tcp/websocket_frames.h"
#include "shared/transport/udp/udp_server.h"
#include "shared/transport/websocket/envelope.h"
#include "shared/transport/websocket/websocket_client.h"
#include "tests/hosting/operator.h"
#include "tests/lab/stranger.h"
#include "tests/lab/visitor.h"

typedef struct Doors {
    Scratch scratch;
    Transport *udp;
    Transport *web;
    Address address;
    Nanos now;
    uint32_t counts[PEER_GONE + 1]; /* Of the web's events. */
    PeerEvent last;
} Doors;

static Doors doors_open(void)
{
    Doors doors = { .scratch = scratch_open(), .now = SECOND };
    Error error;
    doors.udp = udp_server_create(&(UdpServerConfig){ { LOOPBACK, 0 }, 4, true, 8 }, &error);
    const Path root = site_make(&doors.scratch);
    doors.web = web_server_create(
        &(WebServerConfig){ { LOOPBACK, 0 }, root.text, 4, .gate = udp_server_gate(doors.udp) },
        &error);
    ck_assert_msg(doors.web, "%s", error.text);
    doors.address = web_server_address(doors.web);
    return doors;
}

static void doors_close(Doors *doors)
{
    transport_destroy(doors->udp);
    transport_destroy(doors->web);
    scratch_close(&doors->scratch);
}

#define DOORS(name) __attribute__((cleanup(doors_close))) Doors name = doors_open()

/* Returns how many events of that kind there have been. */
static uint32_t pass(Doors *doors, PeerEventKind kind)
{
    PeerEvent event;
    while (doors->udp->ops->poll(doors->udp, doors->now, &event)) {
    }
    while (doors->web->ops->poll(doors->web, doors->now, &event)) {
        doors->counts[event.kind]++;
        doors->last = event;
    }
    doors->udp->ops->flush(doors->udp);
    doors->web->ops->flush(doors->web);
    return doors->counts[kind];
}

static uint64_t counted(const Doors *doors, WebCounter counter)
{
    return web_server_counters(doors->web)->values[counter];
}

/* Returns its socket, once it has a slot. */
static int enter(Doors *doors, uint32_t number)
{
    const uint32_t before = doors->counts[PEER_CONNECTED];
    const int socket = visitor_upgrade(doors->address, number);
    AWAIT(pass(doors, PEER_CONNECTED) > before);
    return socket;
}

static PeerEvent await_event(Doors *doors, Transport *client)
{
    PeerEvent event;
    AWAIT((pass(doors, PEER_GONE), client->ops->poll(client, doors->now, &event)));
    return event;
}

START_TEST(messages_and_farewells_pass_both_ways_and_a_client_connects_again)
{
    static const uint8_t LARGEST[MAX_SERVER_MESSAGE] = { 7 };
    DOORS(doors);
    Transport *web = doors.web;
    Transport *client = websocket_client_create(visitor_socket(doors.address, 5));
    client->ops->connect(client, doors.now);
    ck_assert_int_lt(client->ops->info(client, 0).round_trip, 0);
    ck_assert_int_eq(await_event(&doors, client).kind, PEER_CONNECTED);
    ck_assert_uint_eq(web->ops->info(web, doors.last.peer).address.host, visitor_host(5));
    client->ops->send(client, 0, CHANNEL_BULK, (Bytes){ LARGEST, MAX_CLIENT_MESSAGE });
    AWAIT(pass(&doors, PEER_MESSAGE) == 1);
    ck_assert(doors.last.channel == CHANNEL_BULK && doors.last.message.size == MAX_CLIENT_MESSAGE);
    web->ops->send(web, doors.last.peer, CHANNEL_CONTROL, (Bytes){ LARGEST, sizeof LARGEST });
    web->ops->close(web, doors.last.peer, FAREWELL_KICKED);
    const Bytes message = await_event(&doors, client).message;
    ck_assert(message.size == sizeof LARGEST && memcmp(message.data, LARGEST, message.size) == 0);
    ck_assert_int_eq(await_event(&doors, client).farewell, FAREWELL_KICKED);

    client->ops->connect(client, doors.now);
    ck_assert_int_eq(await_event(&doors, client).kind, PEER_CONNECTED);
    client->ops->close(client, 0, FAREWELL_LEFT);
    AWAIT(pass(&doors, PEER_GONE) == 1 && web_server_slots_in_use(web) == 0);
    ck_assert_int_eq(doors.last.farewell, FAREWELL_LEFT);
    transport_destroy(client);
}
END_TEST

static void do_nothing(MessageSocket *self)
{
    (void)self;
}

static SocketNews greet_as_next_version(MessageSocket *self, Bytes *message)
{
    static const uint8_t HELLO[] = { 0x80, PROTOCOL_VERSION + 1, 0, 0, 0 };
    (void)self;
    *message = (Bytes){ HELLO, sizeof HELLO };
    return SOCKET_MESSAGE;
}

START_TEST(a_server_of_another_version_is_told_apart_before_anything_is_sent)
{
    static const MessageSocketOps OPS = { do_nothing, NULL,      NULL, greet_as_next_version,
                                          do_nothing, do_nothing };
    MessageSocket socket = { &OPS };
    Transport *client = websocket_client_create(&socket);
    PeerEvent event;
    client->ops->connect(client, 0);
    ck_assert(client->ops->poll(client, 0, &event));
    ck_assert(event.kind == PEER_GONE && event.farewell == FAREWELL_VERSION);
    ck_assert(!client->ops->poll(client, 60 * SECOND, &event));
    transport_destroy(client);
}
END_TEST

static SocketNews never_stop_talking(MessageSocket *self, Bytes *message)
{
    static const uint8_t HELLO[] = { ENVELOPE_HELLO, PROTOCOL_VERSION, 0, 0, 0 };
    (void)self;
    *message = (Bytes){ HELLO, sizeof HELLO };
    return SOCKET_MESSAGE;
}

static void send_nothing(MessageSocket *self, Bytes message)
{
    (void)self, (void)message;
}

START_TEST(a_server_that_never_stops_talking_does_not_hold_the_client)
{
    static const MessageSocketOps OPS = { do_nothing,         send_nothing, NULL,
                                          never_stop_talking, do_nothing,   do_nothing };
    MessageSocket socket = { &OPS };
    Transport *client = websocket_client_create(&socket);
    PeerEvent event;
    client->ops->connect(client, 0);
    ck_assert(client->ops->poll(client, 0, &event) && event.kind == PEER_CONNECTED);
    ck_assert(!client->ops->poll(client, 0, &event));
    transport_destroy(client);
}
END_TEST

START_TEST(an_address_has_one_allowance_for_udp_and_the_web_together)
{
    DOORS(doors);
    Stranger stranger = stranger_open(udp_server_address(doors.udp), 1);
    uint32_t cookie = 0;
    stranger_hello(&stranger);
    AWAIT((pass(&doors, PEER_GONE), stranger_read_cookie(&stranger, &cookie)));
    stranger_connect(&stranger, cookie);
    AWAIT((pass(&doors, PEER_GONE), udp_server_slots_in_use(doors.udp) == 1));

    for (uint32_t attempts = 2; attempts <= ATTEMPT_BURST; attempts++) {
        doors.now += MILLISECOND;
        enter(&doors, 1);
        ck_assert_uint_eq(udp_server_slots_in_use(doors.udp), attempts <= UNFINISHED_PER_ADDRESS);
    }
    AWAIT((pass(&doors, PEER_GONE), web_server_slots_in_use(doors.web) == UNFINISHED_PER_ADDRESS));
    const int one_too_many = visitor_upgrade(doors.address, 1);
    AWAIT((pass(&doors, PEER_GONE), visitor_is_cut(one_too_many)));
    ck_assert_uint_eq(doors.counts[PEER_CONNECTED], ATTEMPT_BURST - 1);
    stranger_connect(&stranger, cookie);
    AWAIT((pass(&doors, PEER_GONE), udp_server_traffic(doors.udp).dropped[DROP_CONNECT_LIMIT] > 0));
    enter(&doors, 2);
    stranger_close(&stranger);
}
END_TEST

START_TEST(half_open_websockets_make_way_for_newcomers_and_have_a_deadline)
{
    DOORS(doors);
    const int player = enter(&doors, 1);
    doors.web->ops->advance(doors.web, doors.last.peer, STEP_JOINED);
    const int first = enter(&doors, 2);
    doors.now += MILLISECOND;
    for (uint32_t i = 1; i < SPARE_SLOTS; i++) {
        visitor_upgrade(doors.address, 2 + i);
        pass(&doors, PEER_CONNECTED);
    }
    AWAIT(pass(&doors, PEER_CONNECTED) == 1 + SPARE_SLOTS);
    ck_assert(!visitor_is_cut(first));
    enter(&doors, 1000);
    AWAIT(pass(&doors, PEER_GONE) == 1 && visitor_is_cut(first));

    doors.now += (JOIN_STEP_SECONDS + 1) * SECOND;
    AWAIT(pass(&doors, PEER_GONE) == 1 + SPARE_SLOTS && web_server_slots_in_use(doors.web) == 1);
    ck_assert(!visitor_is_cut(player));
}
END_TEST

START_TEST(a_bad_frame_ends_only_its_own_connection)
{
    static const struct {
        size_t size;
        uint8_t bytes[16];
    } FRAMES[] = {
        { 3, { 0x82, 0x01, 1 } },                      /* Not masked. */
        { 7, { 0x81, 0x81, 0, 0, 0, 0, 'a' } },        /* Text. */
        { 9, { 0x82, 0xFE, 0x04, 0x02, 0, 0, 0, 0 } }, /* One byte too large. */
        { 15, { 0x82, 0xFF, 0x7F, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF } },
        { 6, { 0x82, 0x80, 0, 0, 0, 0 } },       /* An empty envelope. */
        { 7, { 0x82, 0x81, 0, 0, 0, 0, 0x40 } }, /* One of no known kind. */
    };
    DOORS(doors);
    const int bystander = enter(&doors, 1);
    for (uint32_t i = 0; i < COUNT_OF(FRAMES); i++) {
        const int socket = enter(&doors, 2);
        send(socket, FRAMES[i].bytes, FRAMES[i].size, 0);
        AWAIT(pass(&doors, PEER_GONE) == i + 1);
        ck_assert_int_eq(doors.last.farewell, FAREWELL_TAMPERED);
        close(socket);
    }
    ck_assert_uint_eq(counted(&doors, WEB_BAD_FRAME), COUNT_OF(FRAMES));
    ck_assert(doors.counts[PEER_MESSAGE] == 0 && !visitor_is_cut(bystander));
}
END_TEST

START_TEST(a_flood_of_frames_that_the_game_never_sees_is_cut_off)
{
    enum { PONG_BYTES = 6 };
    uint8_t pongs[FRAME_BURST * PONG_BYTES] = { 0 };
    for (size_t i = 0; i < sizeof pongs; i += PONG_BYTES) {
        pongs[i] = 0x8A, pongs[i + 1] = 0x80;
    }
    DOORS(doors);
    const int socket = enter(&doors, 1);
    AWAIT((send(socket, pongs, sizeof pongs, MSG_NOSIGNAL), pass(&doors, PEER_GONE) == 1));
    ck_assert_int_eq(doors.last.farewell, FAREWELL_FLOODING);
}
END_TEST

START_TEST(pings_are_cut_off_sooner_as_each_costs_the_tick_an_answer)
{
    static const uint8_t PING[] = { 0x82, 0x85, 0, 0, 0, 0, ENVELOPE_PING, 0, 0, 0, 0 };
    DOORS(doors);
    const int socket = enter(&doors, 1);
    for (uint32_t i = 0; i <= PING_BURST; i++) {
        send(socket, PING, sizeof PING, MSG_NOSIGNAL);
    }
    AWAIT(pass(&doors, PEER_GONE) == 1);
    ck_assert_int_eq(doors.last.farewell, FAREWELL_FLOODING);
    ck_assert_uint_eq(counted(&doors, WEB_FLOOD), 1);
}
END_TEST

static void count_snapshot(void *count, Bytes message)
{
    *(uint32_t *)count += message.data[0] == CHANNEL_STATE;
}

START_TEST(bulk_is_in_the_backlog_until_its_receipt)
{
    static const uint8_t DATA[100];
    DOORS(doors);
    Transport *web = doors.web;
    const int socket = enter(&doors, 1);
    const PeerId peer = doors.last.peer;
    web->ops->send(web, peer, CHANNEL_BULK, (Bytes){ DATA, sizeof DATA });
    /* One for more than was sent counts for nothing. */
    static const uint32_t RECEIPTS[] = { 101, 60 };
    for (size_t i = 0; i < COUNT_OF(RECEIPTS); i++) {
        uint8_t frame[] = { 0x82, 0x85, 0, 0, 0, 0, ENVELOPE_RECEIPT, 0, 0, 0, 0 };
        store_u32(frame + sizeof frame - 4, RECEIPTS[i]);
        send(socket, frame, sizeof frame, MSG_NOSIGNAL);
    }
    AWAIT((pass(&doors, PEER_GONE), web->ops->info(web, peer).backlog == 40));
    close(socket);
}
END_TEST

START_TEST(a_slow_reader_loses_snapshots_and_then_its_connection)
{
    enum { SNAPSHOTS = 20 };
    static const uint8_t DATA[32 * 1024];
    DOORS(doors);
    Transport *web = doors.web;
    const int socket = enter(&doors, 1);
    const PeerId peer = doors.last.peer;
    for (size_t sent = 0; sent < MAX_QUEUED_BYTES / 2; sent += sizeof DATA) {
        web->ops->send(web, peer, CHANNEL_CONTROL, (Bytes){ DATA, sizeof DATA });
    }
    for (uint32_t i = 0; i < SNAPSHOTS; i++) {
        web->ops->send(web, peer, CHANNEL_STATE, (Bytes){ DATA, 200 });
    }
    AWAIT((pass(&doors, PEER_GONE), counted(&doors, WEB_SNAPSHOTS_DROPPED) == SNAPSHOTS - 1));
    ck_assert_uint_gt(web->ops->info(web, peer).backlog, 0);

    uint32_t snapshots = 0;
    WebsocketFrames *frames = websocket_frames_create(
        &(FramesConfig){ SIDE_CLIENT, 2 * sizeof DATA, count_snapshot, &snapshots });
    for (uint32_t wanted = 1; wanted <= 2; wanted++) {
        while (snapshots < wanted) {
            uint8_t chunk[1 << 14];
            const ssize_t size = recv(socket, chunk, sizeof chunk, 0);
            ck_assert_int_gt(size, 0);
            websocket_frames_read(frames, (Bytes){ chunk, (size_t)size }, &(uint32_t){ 0 });
        }
        AWAIT(web->ops->info(web, peer).backlog == 0);
        web->ops->send(web, peer, CHANNEL_STATE, (Bytes){ DATA, 200 });
        web->ops->flush(web);
    }
    websocket_frames_destroy(frames);

    for (size_t sent = 0; sent < (size_t)16 * MAX_QUEUED_BYTES; sent += sizeof DATA) {
        web->ops->send(web, peer, CHANNEL_BULK, (Bytes){ DATA, sizeof DATA });
    }
    AWAIT(pass(&doors, PEER_GONE) == 1);
    ck_assert_int_eq(doors.last.farewell, FAREWELL_BACKLOG);
}
END_TEST

START_TEST(unfinished_requests_cannot_keep_out_a_newcomer_or_cut_a_player)
{
    DOORS(doors);
    const int player = enter(&doors, 1);
    const int oldest = visitor_dial(doors.address, 2);
    for (uint32_t i = 0; i < MAX_PAGE_SOCKETS; i++) {
        send(visitor_dial(doors.address, 3 + i), "GET / HT", 8, MSG_NOSIGNAL);
    }
    const HttpAnswer answer = visitor_ask(doors.address, 1000, "GET /", "");
    ck_assert_contains(answer.text, FRONT_PAGE_TEXT);
    AWAIT(visitor_is_cut(oldest));
    ck_assert(!visitor_is_cut(player));
}
END_TEST

Suite *test_suite(void)
{
    /* Both ends of every connection are in this process. */
    struct rlimit files = { 0 };
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return SUITE_OF("web door", messages_and_farewells_pass_both_ways_and_a_client_connects_again,
                    a_server_of_another_version_is_told_apart_before_anything_is_sent,
                    a_server_that_never_stops_talking_does_not_hold_the_client,
                    an_address_has_one_allowance_for_udp_and_the_web_together,
                    half_open_websockets_make_way_for_newcomers_and_have_a_deadline,
                    a_bad_frame_ends_only_its_own_connection,
                    a_flood_of_frames_that_the_game_never_sees_is_cut_off,
                    pings_are_cut_off_sooner_as_each_costs_the_tick_an_answer,
                    bulk_is_in_the_backlog_until_its_receipt,
                    a_slow_reader_loses_snapshots_and_then_its_connection,
                    unfinished_requests_cannot_keep_out_a_newcomer_or_cut_a_player);
}
