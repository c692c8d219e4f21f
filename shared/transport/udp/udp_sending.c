/* The sending half of udp_host.h. */
#include "shared/transport/udp/sockets.h"
#include "shared/transport/udp/udp_host.h"

enum {
    BULK_WINDOW_BYTES = 256 * 1024,
    SLOW_LINK_BYTES_A_MS = 8, /* 64 kbit/s. */
};

static void settle_backlog(ENetPacket *packet)
{
    *(size_t *)packet->userData -= packet->dataLength;
}

/* ENet would send the ping as it reads the socket, in a datagram of its own. */
static bool is_ping_due(const UdpHost *udp, ENetPeer *peer)
{
    return udp->host->serviceTime - peer->lastReceiveTime >= udp->ping_ms &&
           enet_list_empty(&peer->sentReliableCommands);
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

static void give_to_enet(UdpHost *udp, PeerId peer, Channel channel, Bytes message)
{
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
    } else if (is_ping_due(udp, &udp->host->peers[peer])) {
        enet_peer_ping(&udp->host->peers[peer]);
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

void udp_host_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    UdpHost *udp = (UdpHost *)self;
    if (channel == CHANNEL_STATE && udp->backlogs[peer] == 0) {
        lone_queue_put(&udp->leaving, (LonePacket){ peer, message });
    } else {
        give_to_enet(udp, peer, channel, message);
    }
}

/* A packet goes alone unless ENet may have something to put in the same datagram. */
static void send_state(UdpHost *udp)
{
    ENetHost *host = udp->host;
    Outgoing batch[MAX_SENT_AT_ONCE];
    size_t count = 0;
    for (LonePacket lone; lone_queue_take(&udp->leaving, &lone);) {
        ENetPeer *peer = &host->peers[lone.peer];
        if (!udp_is_connected(udp, lone.peer) || is_ping_due(udp, peer) ||
            udp->backlogs[lone.peer] > 0 || lone.message.size + ENET_OVERHEAD > peer->mtu) {
            give_to_enet(udp, lone.peer, CHANNEL_STATE, lone.message);
            continue;
        }
        const Bytes datagram = lone_packet_write(peer, lone.message);
        host->totalSentData += (uint32_t)datagram.size;
        host->totalSentPackets++;
        batch[count++] = (Outgoing){ udp->paths[lone.peer].source, peer->address, datagram };
        if (count == MAX_SENT_AT_ONCE) {
            socket_send_all(host->socket, batch, count);
            count = 0;
        }
    }
    socket_send_all(host->socket, batch, count);
}

void udp_host_flush(Transport *self)
{
    UdpHost *udp = (UdpHost *)self;
    send_state(udp);
    enet_host_flush(udp->host);
}
