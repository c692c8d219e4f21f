#include "server/web/web_server.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/web/http_connection_limits.h"
#include "server/web/http_server.h"
#include "server/web/pump.h"
#include "shared/base/memory.h"
#include "shared/transport/tcp/tcp_socket.h"
#include "shared/transport/websocket/round_trip.h"

enum { OTHER_FILES = 128 }; /* For the rest of the program: its database, metrics and so on. */

static const Rate PING_RATE = { PING_BURST, SECOND / PINGS_A_SECOND };

typedef enum {
    VISITOR_NONE,
    VISITOR_JOINING,
    VISITOR_JOINED,
    VISITOR_CLOSING, /* Our owner is done with it, and the pump is not. */
    VISITOR_EVICTED, /* The same, but the gate no longer counts it. */
} VisitorState;

typedef struct Visitor {
    VisitorState state;
    Address address;
    Nanos moved;
    RoundTrip trip;
    Allowance pings; /* The game never sees them, so its limits do not hold. */
    /* Bytes, modulo 2^32. That our kernel took them says little, with its buffer and a proxy's. */
    uint32_t bulk_sent;
    uint32_t bulk_arrived;
} Visitor;

/* Memos that were collected together, and those of them that are still to be read. */
typedef struct Post {
    MemoBox box;
    Buffer batch;
    Bytes unread;
} Post;

typedef struct WebServer {
    Transport base;
    Address address;
    Gate *gate;
    Site site;
    HttpServer *http;
    Pump *pump;
    WebCounters counters;
    Post arrivals;
    Post news;
    Post orders;    /* Its batch gathers until the next flush. */
    bool collected; /* In this round of polls. */
    Visitor *visitors;
    uint32_t slots_in_use;
    PeerId *evictions; /* Waiting to be reported. A slot is in here at most once. */
    uint32_t eviction_count;
    Nanos now;
    Buffer scratch;
} WebServer;

static bool is_known(const Visitor *visitor)
{
    return visitor->state == VISITOR_JOINING || visitor->state == VISITOR_JOINED;
}

static void send_envelope(WebServer *server, PeerId peer, Envelope envelope)
{
    server->scratch.size = 0;
    envelope_write(envelope, &server->scratch);
    const MemoKind kind = envelope.kind == CHANNEL_STATE ? MEMO_SNAPSHOT : MEMO_MESSAGE;
    if (kind == MEMO_MESSAGE) {
        pump_expect(server->pump, peer, server->scratch.size);
    }
    memo_write(&server->orders.batch, (Memo){ kind, peer, buffer_bytes(&server->scratch) });
}

static void server_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    WebServer *server = (WebServer *)self;
    Visitor *visitor = &server->visitors[peer];
    if (is_known(visitor)) {
        visitor->bulk_sent += channel == CHANNEL_BULK ? (uint32_t)message.size : 0;
        send_envelope(server, peer, (Envelope){ .kind = (uint8_t)channel, .message = message });
    }
}

static void server_close(Transport *self, PeerId peer, Farewell farewell)
{
    WebServer *server = (WebServer *)self;
    Visitor *visitor = &server->visitors[peer];
    if (is_known(visitor)) {
        send_envelope(server, peer, (Envelope){ .kind = ENVELOPE_FAREWELL, .number = farewell });
        memo_write(&server->orders.batch, (Memo){ MEMO_CLOSE, .peer = peer });
        visitor->state = VISITOR_CLOSING;
        visitor->moved = server->now;
    }
}

static bool door_find_unfinished(const Transport *self, PeerId peer, Unfinished *found)
{
    const Visitor *visitor = &((const WebServer *)self)->visitors[peer];
    *found = (Unfinished){ visitor->address.host, visitor->moved };
    return visitor->state == VISITOR_JOINING || visitor->state == VISITOR_CLOSING;
}

static void door_evict(Transport *self, PeerId peer)
{
    WebServer *server = (WebServer *)self;
    if (is_known(&server->visitors[peer])) {
        server->evictions[server->eviction_count++] = peer;
    }
    server->visitors[peer].state = VISITOR_EVICTED;
    memo_write(&server->orders.batch, (Memo){ MEMO_EVICT, .peer = peer });
}

/* Each of these returns whether it has made an event. */
static bool admit(WebServer *server, UpgradedSocket arrival, PeerEvent *event)
{
    if (server->slots_in_use == server->base.peer_count ||
        !gate_allows_attempt(server->gate, arrival.from.host, server->now)) {
        server->counters.values[WEB_CONNECT_LIMIT]++;
        close(arrival.socket);
        return false;
    }
    gate_make_room(server->gate, arrival.from.host);
    PeerId peer = 0;
    while (server->visitors[peer].state != VISITOR_NONE) {
        peer++;
    }
    server->visitors[peer] = (Visitor){ VISITOR_JOINING, arrival.from, .moved = server->now };
    server->slots_in_use++;
    memo_write(&server->orders.batch, memo_of_arrival(peer, &arrival));
    send_envelope(server, peer, (Envelope){ .kind = ENVELOPE_HELLO, .number = PROTOCOL_VERSION });
    *event = (PeerEvent){ .kind = PEER_CONNECTED, .peer = peer };
    return true;
}

static bool dismiss(WebServer *server, PeerId peer, Farewell farewell, PeerEvent *event)
{
    server_close(&server->base, peer, farewell);
    *event = (PeerEvent){ PEER_GONE, peer, .farewell = farewell };
    return true;
}

static bool open_envelope(WebServer *server, Memo memo, PeerEvent *event)
{
    Visitor *visitor = &server->visitors[memo.peer];
    Envelope envelope;
    if (!envelope_read(memo.bytes, &envelope) || envelope.kind == ENVELOPE_HELLO) {
        server->counters.values[WEB_BAD_FRAME]++;
        return dismiss(server, memo.peer, FAREWELL_TAMPERED, event);
    }
    if (envelope_has_message(envelope)) {
        *event = (PeerEvent){ PEER_MESSAGE, memo.peer, (Channel)envelope.kind,
                              .message = envelope.message };
        return true;
    }
    if (envelope.kind == ENVELOPE_FAREWELL) {
        return dismiss(server, memo.peer, envelope_farewell(envelope), event);
    }
    if (envelope.kind == ENVELOPE_RECEIPT &&
        visitor->bulk_sent - envelope.number < visitor->bulk_sent - visitor->bulk_arrived) {
        visitor->bulk_arrived = envelope.number;
        return false;
    }
    if (!allowance_take(&visitor->pings, PING_RATE, server->now)) {
        server->counters.values[WEB_FLOOD]++;
        return dismiss(server, memo.peer, FAREWELL_FLOODING, event);
    }
    if (envelope.kind == ENVELOPE_PING) {
        send_envelope(server, memo.peer,
                      (Envelope){ .kind = ENVELOPE_PONG, .number = envelope.number });
    } else if (envelope.kind == ENVELOPE_PONG) {
        round_trip_hear(&visitor->trip, server->now, envelope);
    }
    return false;
}

static bool read_news(WebServer *server, Memo memo, PeerEvent *event)
{
    Visitor *visitor = &server->visitors[memo.peer];
    const bool known = is_known(visitor);
    if (memo.kind == MEMO_MESSAGE) {
        return known && open_envelope(server, memo, event);
    }
    visitor->state = VISITOR_NONE;
    server->slots_in_use--;
    *event = (PeerEvent){ PEER_GONE, memo.peer, .farewell = (Farewell)memo.bytes.data[0] };
    return known;
}

static void collect(Post *post)
{
    memo_box_collect(&post->box, &post->batch);
    post->unread = buffer_bytes(&post->batch);
}

static void begin_round(WebServer *server, Nanos now)
{
    server->collected = true;
    server->now = now;
    collect(&server->news);
    collect(&server->arrivals);
    gate_enforce_deadlines(server->gate, now);
    for (uint32_t peer = 0; server->slots_in_use > 0 && peer < server->base.peer_count; peer++) {
        Visitor *visitor = &server->visitors[peer];
        Envelope ping;
        if (visitor->state == VISITOR_JOINED && round_trip_ping(&visitor->trip, now, &ping)) {
            send_envelope(server, (PeerId)peer, ping);
        }
    }
}

static bool server_poll(Transport *self, Nanos now, PeerEvent *event)
{
    WebServer *server = (WebServer *)self;
    if (!server->collected) {
        begin_round(server, now);
    }
    /* Evictions go first, so that none is mistaken for news of the slot's next peer. */
    if (server->eviction_count > 0) {
        *event = (PeerEvent){ PEER_GONE, server->evictions[--server->eviction_count],
                              .farewell = FAREWELL_BUSY };
        return true;
    }
    Memo memo;
    while (memo_read(&server->news.unread, &memo)) {
        if (read_news(server, memo, event)) {
            return true;
        }
    }
    while (memo_read(&server->arrivals.unread, &memo)) {
        if (admit(server, memo_arrival(memo), event)) {
            return true;
        }
    }
    server->collected = false;
    return false;
}

static void server_flush(Transport *self)
{
    Post *orders = &((WebServer *)self)->orders;
    memo_box_post(&orders->box, &orders->batch);
}

static PeerInfo server_info(const Transport *self, PeerId peer)
{
    const WebServer *server = (const WebServer *)self;
    const Visitor *visitor = &server->visitors[peer];
    const size_t unsent = pump_backlog(server->pump, peer);
    const size_t on_its_way = visitor->bulk_sent - visitor->bulk_arrived;
    return (PeerInfo){
        .address = visitor->address,
        .round_trip = visitor->trip.milliseconds,
        .room = MAX_DATAGRAM_PAYLOAD - ENVELOPE_OVERHEAD,
        .backlog = unsent > on_its_way ? unsent : on_its_way,
        .stream = true,
    };
}

static void server_advance(Transport *self, PeerId peer, JoinStep step)
{
    WebServer *server = (WebServer *)self;
    Visitor *visitor = &server->visitors[peer];
    if (is_known(visitor)) {
        visitor->state = step == STEP_JOINED ? VISITOR_JOINED : VISITOR_JOINING;
        visitor->moved = server->now;
    }
}

static void server_destroy(Transport *self)
{
    WebServer *server = (WebServer *)self;
    http_server_stop(server->http);
    if (server->pump) {
        server_flush(self);
        pump_stop(server->pump);
    }
    Post *const posts[] = { &server->arrivals, &server->news, &server->orders };
    for (size_t i = 0; i < COUNT_OF(posts); i++) {
        memo_box_close(&posts[i]->box);
        buffer_free(&posts[i]->batch);
    }
    site_free(&server->site);
    buffer_free(&server->scratch);
    free(server->visitors);
    free(server->evictions);
    free(server);
}

/* So that visitors can never leave the database without a file. */
static bool reserve_files(uint32_t slot_count, Error *error)
{
    const rlim_t needed = slot_count + MAX_ARRIVALS + MAX_PAGE_SOCKETS + OTHER_FILES;
    struct rlimit limit = { 0 };
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur >= needed) {
        return true;
    }
    limit.rlim_cur = needed;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 ||
           FAIL(error,
                "so many players on the web need %llu open files, and the limit is %llu: raise it "
                "with 'ulimit -n' or LimitNOFILE",
                (unsigned long long)needed, (unsigned long long)limit.rlim_max);
}

static bool start_threads(WebServer *server, const WebServerConfig *config, Error *error)
{
    if (memo_box_open(&server->arrivals.box) && memo_box_open(&server->news.box) &&
        memo_box_open(&server->orders.box)) {
        server->pump = pump_start(&(PumpConfig){ server->base.peer_count, &server->orders.box,
                                                 &server->news.box, &server->counters });
    }
    const int listener = server->pump ? tcp_listen(&server->address) : -1;
    if (listener < 0) {
        return FAIL(error, "cannot serve the web on %s: %s", address_to_text(config->address).text,
                    strerror(errno));
    }
    server->http = http_server_start(&(HttpServerConfig){ listener, config->proxies, config->log,
                                                          &server->site, &server->arrivals.box,
                                                          &server->counters });
    return server->http || FAIL(error, "cannot start the thread that serves the web");
}

Transport *web_server_create(const WebServerConfig *config, Error *error)
{
    static const TransportOps OPS = { server_poll, server_send,    server_flush, server_close,
                                      server_info, server_advance, NULL,         server_destroy };
    /* An evicted visitor keeps its slot until the pump has answered. */
    const uint32_t slot_count = config->max_players + SPARE_SLOTS + MAX_ARRIVALS;
    WebServer *server = memory_new(1, sizeof *server);
    server->base = (Transport){ &OPS, .peer_count = slot_count };
    server->address = config->address;
    server->gate = config->gate;
    server->visitors = memory_new(slot_count, sizeof *server->visitors);
    server->evictions = memory_new(slot_count, sizeof *server->evictions);
    if (!site_load(&server->site, config->root, error) || !reserve_files(slot_count, error) ||
        !start_threads(server, config, error)) {
        server_destroy(&server->base);
        return NULL;
    }
    gate_add_door(server->gate, (Door){ &server->base, door_find_unfinished, door_evict });
    return &server->base;
}

Address web_server_address(const Transport *transport)
{
    return ((const WebServer *)transport)->address;
}

const WebCounters *web_server_counters(const Transport *transport)
{
    return &((const WebServer *)transport)->counters;
}

int web_server_bell(const Transport *transport)
{
    return ((const WebServer *)transport)->arrivals.box.bell;
}

uint32_t web_server_slots_in_use(const Transport *transport)
{
    return ((const WebServer *)transport)->slots_in_use;
}
