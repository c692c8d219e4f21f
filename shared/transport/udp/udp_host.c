#include "shared/transport/udp/udp_host.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/transport/udp/sockets.h"

enum {
    ENET_READS_A_PASS = 256,
    MIN_TIMEOUT_MS = 12000,
    MAX_TIMEOUT_MS = 20000,
    BACKOFF_SLACK_MS = 200,
    MAX_FLUSHES = 16,
    PING_SLACK_MS = 250, /* For which a ping waits for a datagram to ride in. */
    BULK_WINDOW_BYTES = 256 * 1024,
    SLOW_LINK_BYTES_A_MS = 8, /* 64 kbit/s. */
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
    return !udp->filter(udp, address_from_enet(host->receivedAddress), datagram);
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
    enet_host_destroy(udp->host);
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
static bool read_socket(UdpHost *udp, ENetEvent *event)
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
    return result > 0;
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

UdpResult udp_host_poll(UdpHost *udp, Nanos now, PeerEvent *event)
{
    enet_packet_destroy(udp->packet);
    udp->packet = NULL;
    udp->now = now;
    if (now >= udp->next_backoff_check) {
        udp->next_backoff_check = now + SECOND / 4;
        cap_backoff(udp->host);
    }
    ENetEvent found;
    const bool may_read = !udp->drained;
    if (enet_host_check_events(udp->host, &found) > 0 || (may_read && read_socket(udp, &found))) {
        translate(udp, &found, event);
        return UDP_EVENT;
    }
    if (may_read) {
        return UDP_READ;
    }
    udp->drained = false;
    udp->read_until = 0;
    return UDP_DONE;
}

static void settle_backlog(ENetPacket *packet)
{
    *(size_t *)packet->userData -= packet->dataLength;
}

/* ENet would send the ping as it reads the socket, in a datagram of its own. */
static void ping_if_due(const UdpHost *udp, ENetPeer *peer)
{
    if (udp->host->serviceTime - peer->lastReceiveTime >= udp->ping_ms &&
        enet_list_empty(&peer->sentReliableCommands)) {
        enet_peer_ping(peer);
    }
}

/* Bulk senders keep their own pace, so ENet's window of 64 KiB only holds them back. And it takes a
 * packet for lost after the usual round trip and four times its variance, which is far too soon
 * for the first large ones that queue on a slow link. No call of ENet's changes either. */
static void prepare_for_bulk(ENetPeer *peer, size_t backlog)
{
    const int32_t queueing = min_i32((int32_t)backlog / SLOW_LINK_BYTES_A_MS, BACKOFF_SLACK_MS);
    peer->roundTripTimeVariance =
        (uint32_t)max_i32((int32_t)peer->roundTripTimeVariance, queueing / 4);
    peer->windowSize = BULK_WINDOW_BYTES;
}

void udp_host_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    UdpHost *udp = (UdpHost *)self;
    /* Unsequenced, as ENet makes every 65,536th plain unreliable packet a reliable one. */
    const bool reliable = channel != CHANNEL_STATE;
    ENetPacket *packet =
        enet_packet_create(message.data, message.size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (!packet) {
        return;
    }
    if (reliable) {
        udp->backlogs[peer] += message.size;
        packet->userData = &udp->backlogs[peer];
        packet->freeCallback = settle_backlog;
    } else {
        ping_if_due(udp, &udp->host->peers[peer]);
    }
    if (channel == CHANNEL_BULK) {
        prepare_for_bulk(&udp->host->peers[peer], udp->backlogs[peer]);
    }
    /* ENet has one size limit for both directions, and ours is meant for what comes in. */
    const size_t limit = udp->host->maximumPacketSize;
    udp->host->maximumPacketSize = message.size;
    if (enet_peer_send(&udp->host->peers[peer], (uint8_t)channel, packet) != 0) {
        enet_packet_destroy(packet);
    }
    udp->host->maximumPacketSize = limit;
}

void udp_host_flush(Transport *self)
{
    /* One failed send ends a flush for all later peers, and only errno tells. */
    for (int32_t i = 0; i < MAX_FLUSHES; i++) {
        errno = 0;
        enet_host_flush(((UdpHost *)self)->host);
        if (errno == 0 || errno == EAGAIN) {
            return;
        }
    }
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
