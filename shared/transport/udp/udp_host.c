#include "shared/transport/udp/udp_host.h"

#include <assert.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/transport/udp/sockets.h"

enum {
    ENET_READS_A_PASS = 256,
    MIN_TIMEOUT_MS = 12000,
    MAX_TIMEOUT_MS = 20000,
    PING_SLACK_MS = 250, /* For which a ping waits for a datagram to ride in. */
    MAX_BULK_LEAD = MAX_HELD_BY_CLIENT / 2,
};

static_assert((int)CHANNEL_COUNT <= ENET_PROTOCOL_MAXIMUM_CHANNEL_COUNT, "ENet can number them");
static_assert((int)MAX_DATAGRAM_PAYLOAD <= ENET_PROTOCOL_MAXIMUM_MTU, "and read any datagram");
static_assert(FAREWELL_LOST == 0, "ENet reports a timeout as 0");

/* A flood may take this much of a tick. What is left waits in the socket, or is lost. A machine
 * that is short of time reads on while there is credit, or its players' inputs would queue for
 * ever. */
static const Nanos READ_BUDGET = 8 * MILLISECOND;

ENetAddress address_to_enet(Address address)
{
    return (ENetAddress){ ENET_HOST_TO_NET_32(address.host), address.port };
}

Address address_from_enet(ENetAddress address)
{
    return (Address){ ENET_NET_TO_HOST_32(address.host), address.port };
}

static int intercept(ENetHost *host, ENetEvent *event)
{
    (void)event;
    UdpHost *udp = udp_host_of(host);
    const Bytes datagram = { host->receivedData, host->receivedDataLength };
    LonePacket packet;
    const bool lone = lone_packet_read(host, &packet);
    const bool taken = udp->filter(udp, address_from_enet(host->receivedAddress), datagram, lone);
    if (taken && lone) {
        lone_queue_put(&udp->arrived, packet);
    }
    return lone || !taken;
}

UdpHost *udp_host_of(const ENetHost *host)
{
    return host->intercept == intercept ? host->peers[0].data : NULL;
}

bool udp_host_init(UdpHost *udp, const ENetAddress *address, uint32_t peer_count,
                   size_t max_message)
{
    udp->host =
        enet_initialize() == 0 ? enet_host_create(address, peer_count, CHANNEL_COUNT, 0, 0) : NULL;
    if (!udp->host) {
        return false;
    }
    socket_prepare(udp->host->socket);
    udp->host->mtu = MAX_DATAGRAM_PAYLOAD;
    /* Both are 32 MiB unless lowered, and a first fragment allocates all that it declares. */
    udp->host->maximumPacketSize = max_message;
    udp->host->maximumWaitingData = 64 * max_message;
    udp->host->intercept = intercept;
    udp->host->peers[0].data = udp; /* The callback has no pointer of its own. */
    udp->base.peer_count = peer_count;
    udp->backlogs = memory_new(peer_count, sizeof *udp->backlogs);
    udp->paths = memory_new(peer_count, sizeof *udp->paths);
    return true;
}

void udp_host_free(UdpHost *udp)
{
    enet_packet_destroy(udp->packet);
    enet_packet_destroy(udp->behind.packet);
    enet_host_destroy(udp->host);
    buffer_free(&udp->arrived.bytes);
    buffer_free(&udp->leaving.bytes);
    free(udp->backlogs);
    free(udp->paths);
}

/* One pass over the socket, which may end with an event. Without room for one, ENet would put off
 * a connect, and drop the first message if that came right behind.
 *
 * A pass may also end before the socket is empty: after 256 datagrams, at a connect, or with -1,
 * which any empty or oversized datagram gives. What comes after it was found empty waits for the
 * next tick, as in a crowd something always does, and each pass goes twice through all the peers.
 */
static void read_socket(UdpHost *udp, ENetEvent *event)
{
    /* In each second in which anyone came or went, ENet would tell every peer its share of the
     * bandwidth, all at once and reliably. We set no limit, and in a crowd that takes a tick. */
    udp->host->recalculateBandwidthLimits = 0;
    const uint32_t before = udp->host->totalReceivedPackets;
    const int result = enet_host_service(udp->host, event, 0);
    const bool more = result < 0 || (result > 0 && event->type != ENET_EVENT_TYPE_RECEIVE) ||
                      udp->host->totalReceivedPackets - before >= ENET_READS_A_PASS;
    udp->credit -= udp->credit > 0 ? STRANGER_COST : 0; /* No filter sees what ends a pass. */
    if (more && udp->read_until == 0) {
        udp->read_until = clock_now() + READ_BUDGET;
    }
    udp->drained = !more || (udp->credit <= 0 && clock_now() > udp->read_until);
}

static void translate(UdpHost *udp, const ENetEvent *from, PeerEvent *event)
{
    *event = (PeerEvent){ .peer = from->peer->incomingPeerID };
    if (from->type == ENET_EVENT_TYPE_RECEIVE) {
        udp->packet = from->packet;
        event->kind = PEER_MESSAGE;
        event->channel = (Channel)from->channelID;
        event->message = (Bytes){ from->packet->data, from->packet->dataLength };
    } else if (from->type == ENET_EVENT_TYPE_CONNECT) {
        /* ENet's throttle drops unreliable packets whenever the round trip rises. Ours are small
         * and steady, so never let it. */
        enet_peer_throttle_configure(from->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
        enet_peer_timeout(from->peer, 0, MIN_TIMEOUT_MS, MAX_TIMEOUT_MS);
        enet_peer_ping_interval(from->peer, udp->ping_ms + PING_SLACK_MS);
        /* ENet's handshake agrees on 576 to 4,096 bytes of payload, and ours is a lower range. */
        from->peer->mtu = (uint32_t)clamp_i32((int32_t)(udp->paths[event->peer].mtu & INT32_MAX),
                                              MIN_DATAGRAM_PAYLOAD, MAX_DATAGRAM_PAYLOAD);
        event->kind = PEER_CONNECTED;
    } else {
        event->kind = PEER_GONE;
        event->farewell = from->data < FAREWELL_COUNT ? (Farewell)from->data : FAREWELL_LEFT;
    }
}

/* ENet doubles its wait after each loss without limit, so on a lossy link one unlucky packet holds
 * up its channel for many seconds, and then ends the connection. No call of ENet's bounds the
 * wait: enet_peer_timeout only says when to give up. At 300 ms and 20% loss, 33 connections are
 * lost in 160 minutes of play without this, and none with it. Longer timeouts would save most of
 * them, but not from the 12 s and more for which their chat and next round are held up. */
static void cap_backoff(ENetHost *host)
{
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++) {
        const uint32_t most = 2 * peer->roundTripTime + BACKOFF_SLACK_MS;
        for (ENetListIterator at = enet_list_begin(&peer->sentReliableCommands);
             peer->state == ENET_PEER_STATE_CONNECTED &&
             at != enet_list_end(&peer->sentReliableCommands);
             at = enet_list_next(at)) {
            ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
            if (command->roundTripTimeout > most) {
                command->roundTripTimeout = most;
                peer->nextTimeout = host->serviceTime;
            }
        }
    }
}

static bool take_lone_packet(UdpHost *udp, PeerEvent *event)
{
    for (LonePacket lone; lone_queue_take(&udp->arrived, &lone);) {
        if (udp_is_connected(udp, lone.peer)) {
            *event = (PeerEvent){ PEER_MESSAGE, lone.peer, CHANNEL_STATE, .message = lone.message };
            return true;
        }
    }
    return false;
}

/* Its peer may have been closed since. */
static bool take_behind(UdpHost *udp, ENetEvent *event)
{
    *event = udp->behind;
    udp->behind = (ENetEvent){ .type = ENET_EVENT_TYPE_NONE };
    const bool stands = event->type == ENET_EVENT_TYPE_DISCONNECT ||
                        (event->peer && udp_is_connected(udp, event->peer->incomingPeerID));
    if (!stands) {
        enet_packet_destroy(event->packet);
    }
    return stands;
}

UdpResult udp_host_poll(UdpHost *udp, Nanos now, PeerEvent *event)
{
    enet_packet_destroy(udp->packet);
    udp->packet = NULL;
    udp->now = now;
    if (now >= udp->next_backoff_check) {
        udp->next_backoff_check = now + SECOND / 4;
        cap_backoff(udp->host);
    }
    if (take_lone_packet(udp, event)) {
        return UDP_EVENT;
    }
    ENetEvent found;
    if (take_behind(udp, &found) || enet_host_check_events(udp->host, &found) > 0) {
        translate(udp, &found, event);
        return UDP_EVENT;
    }
    if (!udp->drained) {
        read_socket(udp, &udp->behind);
        return UDP_READ;
    }
    udp->drained = false;
    udp->read_until = 0;
    return UDP_DONE;
}

/* What came after a lost packet is acknowledged, and so leaves the backlog, but still waits. */
static bool is_far_past_a_loss(ENetPeer *peer)
{
    for (ENetListIterator at = enet_list_begin(&peer->sentReliableCommands);
         at != enet_list_end(&peer->sentReliableCommands); at = enet_list_next(at)) {
        const ENetOutgoingCommand *command = (const ENetOutgoingCommand *)at;
        if (command->command.header.channelID == CHANNEL_BULK &&
            (uint16_t)(peer->channels[CHANNEL_BULK].outgoingReliableSequenceNumber -
                       command->reliableSequenceNumber) > MAX_BULK_LEAD) {
            return true;
        }
    }
    return false;
}

PeerInfo udp_host_info(const Transport *self, PeerId peer)
{
    const UdpHost *udp = (const UdpHost *)self;
    ENetPeer *found = &udp->host->peers[peer];
    return (PeerInfo){
        .address = address_from_enet(found->address),
        .round_trip = (int32_t)(found->roundTripTime & UINT16_MAX),
        .room = (size_t)min_i32((int32_t)found->mtu, MAX_DATAGRAM_PAYLOAD) - ENET_OVERHEAD,
        .backlog = udp->backlogs[peer],
        .blocked = is_far_past_a_loss(found),
    };
}

size_t udp_peer_commands_waiting(ENetPeer *peer)
{
    size_t waiting = 0;
    for (size_t i = 0; i < peer->channelCount; i++) {
        ENetChannel *channel = &peer->channels[i];
        if (!enet_list_empty(&channel->incomingReliableCommands) ||
            !enet_list_empty(&channel->incomingUnreliableCommands)) {
            waiting += enet_list_size(&channel->incomingReliableCommands) +
                       enet_list_size(&channel->incomingUnreliableCommands);
        }
    }
    return waiting;
}
