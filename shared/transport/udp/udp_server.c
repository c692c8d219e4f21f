#include "shared/transport/udp/udp_server.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/transport/udp/address_proof.h"
#include "shared/transport/udp/reply_address.h"
#include "shared/transport/udp/socket_address.h"
#include "shared/transport/udp/sockets.h"

enum {
    SOCKET_BUFFER_BYTES = 4 << 20,
    /* A player's datagram costs 1 of the reading's credit, and a player sends at most one a tick.
     */
    CREDIT_A_TICK = 2,
    MAX_CREDIT_TICKS = 10,
    PING_MS = 2000,
};

static_assert(MAX_PLAYERS + SPARE_SLOTS <= ENET_PROTOCOL_MAXIMUM_PEER_ID, "ENet can number them");

typedef struct PeerSlot {
    bool known; /* Our owner has heard of this peer, and has not closed it. */
    bool joined;
    Nanos moved; /* When it last took a step toward joining, or was closed. */
} PeerSlot;

typedef struct UdpServer {
    UdpHost udp;
    Gate gate;
    CookieKey cookie_key;
    PeerSlot *slots;
    PeerEvent *evictions; /* Waiting to be reported. A slot is in here at most once. */
    uint32_t eviction_count;
    Nanos last_read;
    QueryResponder queries;
    UdpTraffic traffic;
} UdpServer;

/* Is false, as the filter's verdict. */
static bool drop(UdpServer *server, DropReason reason)
{
    server->traffic.dropped[reason]++;
    return false;
}

static void evict(UdpServer *server, ENetPeer *peer, Farewell farewell)
{
    PeerSlot *slot = &server->slots[peer->incomingPeerID];
    if (slot->known) {
        server->evictions[server->eviction_count++] =
            (PeerEvent){ .kind = PEER_GONE, .peer = peer->incomingPeerID, .farewell = farewell };
        enet_peer_disconnect_now(peer, farewell);
    }
    enet_peer_reset(peer);
    *slot = (PeerSlot){ 0 };
}

static bool is_unfinished(const UdpServer *server, const ENetPeer *peer)
{
    return peer->state != ENET_PEER_STATE_DISCONNECTED &&
           !server->slots[peer->incomingPeerID].joined;
}

static bool door_find_unfinished(const Transport *self, PeerId id, Unfinished *found)
{
    const UdpServer *server = (const UdpServer *)self;
    const ENetPeer *peer = &server->udp.host->peers[id];
    if (!is_unfinished(server, peer)) {
        return false;
    }
    *found = (Unfinished){ address_from_enet(peer->address).host, server->slots[id].moved };
    return true;
}

static void door_evict(Transport *self, PeerId id)
{
    UdpServer *server = (UdpServer *)self;
    evict(server, &server->udp.host->peers[id], FAREWELL_BUSY);
}

/* Sees to it that ENet has a slot for a proven connect, and returns whether to pass that on. */
static bool make_room(UdpServer *server, Address from, const ENetProtocolConnect *connect)
{
    ENetHost *host = server->udp.host;
    ENetPeer *twin = NULL;
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++) {
        const Address address = address_from_enet(peer->address);
        const bool same_socket = address.host == from.host && address.port == from.port;
        if (same_socket && peer->state != ENET_PEER_STATE_DISCONNECTED &&
            peer->connectID == connect->connectID) {
            return false; /* A repeat. */
        }
        twin = same_socket && is_unfinished(server, peer) ? peer : twin;
    }
    if (!gate_allows_attempt(&server->gate, from.host, server->udp.now)) {
        return drop(server, DROP_CONNECT_LIMIT);
    }
    if (twin) {
        evict(server, twin, FAREWELL_BUSY);
    } else {
        gate_make_room(&server->gate, from.host);
    }
    /* ENet takes the first free slot, and tells us nothing until the peer answers. */
    for (uint32_t i = 0; i < server->udp.base.peer_count; i++) {
        if (host->peers[i].state == ENET_PEER_STATE_DISCONNECTED) {
            host->peerCount = i < host->peerCount ? host->peerCount : i + 1;
            server->slots[i] = (PeerSlot){ .moved = server->udp.now };
            server->udp.paths[i] =
                (PeerPath){ server->udp.called, ENET_NET_TO_HOST_32(connect->mtu) };
            return true;
        }
    }
    return drop(server, DROP_CONNECT_LIMIT);
}

static bool admit_connect(UdpServer *server, Address from, Bytes datagram, size_t header_size)
{
    ENetProtocolConnect connect;
    if (datagram.size != header_size + sizeof connect) {
        return drop(server, DROP_JUNK);
    }
    memcpy(&connect, datagram.data + header_size, sizeof connect);
    if ((connect.header.command & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT) {
        return drop(server, DROP_JUNK);
    }
    if (!cookie_is_valid(&server->cookie_key, from, server->udp.now,
                         ENET_NET_TO_HOST_32(connect.data))) {
        return drop(server, DROP_UNPROVEN);
    }
    return make_room(server, from, &connect);
}

static void send_raw(UdpServer *server, Address to, Bytes datagram)
{
    server->traffic.bytes_out += datagram.size;
    reply_address_send(&server->udp, to, datagram);
}

static void answer_hello(UdpServer *server, Address from, uint32_t echo, size_t size)
{
    uint8_t answer[MAX_DATAGRAM_PAYLOAD] = { 0 };
    const uint32_t cookie = cookie_make(&server->cookie_key, from, server->udp.now);
    challenge_write((Challenge){ echo, PROTOCOL_VERSION, cookie }, answer);
    send_raw(server, from, (Bytes){ answer, size });
}

/* For what has the header of a connect and is none. */
static bool answer_query(UdpServer *server, Address from, Bytes datagram)
{
    QueryRequest request;
    if (!server->queries.source.describe || !query_read_request(datagram, &request)) {
        return false;
    }
    const QueryDatagram *reply =
        query_responder_reply(&server->queries, request, from, server->udp.now);
    if (reply) {
        send_raw(server, from, (Bytes){ reply->data, reply->size });
    } else {
        drop(server, DROP_QUERY_LIMIT);
    }
    return true;
}

static bool filter(UdpHost *udp, Address from, Bytes datagram, bool lone)
{
    UdpServer *server = (UdpServer *)udp;
    udp->credit -= STRANGER_COST;
    uint32_t echo = 0;
    if (hello_read(datagram, &echo)) {
        answer_hello(server, from, echo, hello_answer_size(datagram));
        return false;
    }
    if (datagram.size < sizeof(ENetProtocolHeader)) {
        return drop(server, DROP_JUNK);
    }
    const uint32_t header = (uint32_t)(datagram.data[0] << 8 | datagram.data[1]);
    const uint32_t id = header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (id == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        const size_t size = header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME ? 4 : 2;
        return !answer_query(server, from, datagram) && admit_connect(server, from, datagram, size);
    }
    if (id >= udp->host->peerCount || udp->host->peers[id].state == ENET_PEER_STATE_DISCONNECTED) {
        return drop(server, DROP_JUNK);
    }
    udp->credit += server->slots[id].joined ? STRANGER_COST - 1 : 0;
    if (!lone && udp_peer_commands_waiting(&udp->host->peers[id]) > MAX_COMMANDS_OUT_OF_ORDER) {
        evict(server, &udp->host->peers[id], FAREWELL_FLOODING);
    }
    return true;
}

/* Returns whether our owner should hear of it. */
static bool note_event(UdpServer *server, const PeerEvent *event)
{
    PeerSlot *slot = &server->slots[event->peer];
    const bool known = slot->known || event->kind == PEER_CONNECTED;
    if (event->kind != PEER_MESSAGE) {
        *slot = (PeerSlot){ .known = event->kind == PEER_CONNECTED, .moved = server->udp.now };
    }
    return known;
}

/* For all that the players may have sent since the last reading began. */
static void grant_credit(UdpServer *server, Nanos now)
{
    const NetTick ticks = tick_at_time(now - server->last_read) + 1;
    server->last_read = now;
    server->udp.credit = CREDIT_A_TICK * (int32_t)server->udp.host->connectedPeers *
                         (ticks < MAX_CREDIT_TICKS ? (int32_t)ticks : MAX_CREDIT_TICKS);
}

static bool server_poll(Transport *self, Nanos now, PeerEvent *event)
{
    UdpServer *server = (UdpServer *)self;
    if (now > server->last_read) {
        grant_credit(server, now);
    }
    gate_enforce_deadlines(&server->gate, now);
    for (;;) {
        /* Evictions go first, so that none is mistaken for news of the slot's next peer. */
        if (server->eviction_count > 0) {
            *event = server->evictions[--server->eviction_count];
            return true;
        }
        const UdpResult result = udp_host_poll(&server->udp, now, event);
        if (result == UDP_DONE) {
            return false;
        }
        if (result == UDP_EVENT && note_event(server, event)) {
            return true;
        }
    }
}

static void server_close(Transport *self, PeerId peer, Farewell farewell)
{
    UdpServer *server = (UdpServer *)self;
    if (server->slots[peer].known) {
        server->slots[peer] = (PeerSlot){ .moved = server->udp.now };
        enet_peer_disconnect(&server->udp.host->peers[peer], farewell);
    }
}

static void server_advance(Transport *self, PeerId peer, JoinStep step)
{
    UdpServer *server = (UdpServer *)self;
    if (server->slots[peer].known) {
        server->slots[peer].moved = server->udp.now;
        server->slots[peer].joined = step == STEP_JOINED;
    }
}

static void server_destroy(Transport *self)
{
    UdpServer *server = (UdpServer *)self;
    udp_host_free(&server->udp);
    free(server->slots);
    free(server->evictions);
    free(server);
}

Transport *udp_server_create(const UdpServerConfig *config, Error *error)
{
    static const TransportOps OPS = {
        server_poll,   udp_host_send,  udp_host_flush, server_close,
        udp_host_info, server_advance, NULL,           server_destroy
    };
    const uint32_t slot_count = config->max_players + SPARE_SLOTS;
    const ENetAddress address = address_to_enet(config->address);
    UdpServer *server = memory_new(1, sizeof *server);
    if (!udp_host_init(&server->udp, &address, slot_count, MAX_CLIENT_MESSAGE)) {
        const Error cause = socket_failure();
        error_set(error, "cannot listen on %s: %s", address_to_text(config->address).text,
                  cause.text);
        free(server);
        return NULL;
    }
    server->udp.base.ops = &OPS;
    server->udp.filter = filter;
    server->udp.ping_ms = PING_MS;
    /* ENet scans its slots three times a tick, so it hears of each only when that is first used. */
    server->udp.host->peerCount = 1;
    reply_address_start(&server->udp);
    gate_init(&server->gate);
    gate_limit(&server->gate, config->limit_loopback, config->max_per_address);
    gate_add_door(&server->gate, (Door){ &server->udp.base, door_find_unfinished, door_evict });
    server->slots = memory_new(slot_count, sizeof *server->slots);
    server->evictions = memory_new(slot_count, sizeof *server->evictions);
    crypto_shorthash_keygen(server->cookie_key.bytes);
    enet_socket_set_option(server->udp.host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER_BYTES);
    enet_socket_set_option(server->udp.host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER_BYTES);
    return &server->udp.base;
}

Gate *udp_server_gate(Transport *transport)
{
    return &((UdpServer *)transport)->gate;
}

Address udp_server_address(const Transport *transport)
{
    return address_from_enet(((const UdpHost *)transport)->host->address);
}

void udp_server_answer_queries(Transport *transport, QuerySource source)
{
    query_responder_init(&((UdpServer *)transport)->queries, source);
}

UdpTraffic udp_server_traffic(Transport *transport)
{
    UdpTraffic *traffic = &((UdpServer *)transport)->traffic;
    ENetHost *host = ((UdpHost *)transport)->host;
    traffic->bytes_in += host->totalReceivedData;
    traffic->bytes_out += host->totalSentData;
    host->totalReceivedData = host->totalSentData = 0;
    traffic->dropped[DROP_BUFFER_FULL] = socket_drops(host->socket);
    return *traffic;
}

int udp_server_socket(const Transport *transport)
{
    return (int)((const UdpHost *)transport)->host->socket;
}

uint32_t udp_server_slots_in_use(const Transport *transport)
{
    const ENetHost *host = ((const UdpHost *)transport)->host;
    uint32_t count = 0;
    for (size_t i = 0; i < host->peerCount; i++) {
        count += host->peers[i].state != ENET_PEER_STATE_DISCONNECTED;
    }
    return count;
}

int32_t udp_server_buffer_size(const Transport *transport)
{
    int size = 0;
    socklen_t length = sizeof size;
    getsockopt(((const UdpHost *)transport)->host->socket, SOL_SOCKET, SO_RCVBUF, (char *)&size,
               &length);
    return size;
}
