#include "shared/transport/udp/lone_packet_fast_path.h"

#include <assert.h>
#include <string.h>

/* ENet's header, which needs no time in it as nothing is to be acknowledged, and its command. */
typedef struct LoneHead {
    uint16_t peer_and_session;
    ENetProtocolSendUnsequenced command;
} LoneHead;

/* In a queue this stands before each message, and so keeps the room for its head. */
typedef struct LoneLabel {
    uint32_t size;
    PeerId peer;
} LoneLabel;

static_assert(sizeof(LoneHead) == LONE_HEAD_BYTES, "it has no padding");
static_assert(sizeof(LoneLabel) <= LONE_HEAD_BYTES, "a label fits in a head's room");

enum {
    LONE_COMMAND =
        (int)ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED
};

void lone_queue_put(LoneQueue *queue, LonePacket packet)
{
    const LoneLabel label = { (uint32_t)packet.message.size, packet.peer };
    memcpy(buffer_extend(&queue->bytes, LONE_HEAD_BYTES), &label, sizeof label);
    buffer_append(&queue->bytes, packet.message.data, packet.message.size);
}

bool lone_queue_take(LoneQueue *queue, LonePacket *packet)
{
    if (queue->taken == queue->bytes.size) {
        queue->taken = queue->bytes.size = 0;
        return false;
    }
    const uint8_t *at = queue->bytes.data + queue->taken;
    LoneLabel label;
    memcpy(&label, at, sizeof label);
    *packet = (LonePacket){ label.peer, { at + LONE_HEAD_BYTES, label.size } };
    queue->taken += LONE_HEAD_BYTES + label.size;
    return true;
}

static uint16_t peer_and_session(uint16_t peer, uint8_t session)
{
    return ENET_HOST_TO_NET_16((uint16_t)(peer | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
}

Bytes lone_packet_write(ENetPeer *to, Bytes queued)
{
    const LoneHead head = {
        peer_and_session(to->outgoingPeerID, to->outgoingSessionID),
        { .header = { .command = LONE_COMMAND, .channelID = CHANNEL_STATE },
          .unsequencedGroup = ENET_HOST_TO_NET_16(++to->outgoingUnsequencedGroup),
          .dataLength = ENET_HOST_TO_NET_16((uint16_t)queued.size) },
    };
    uint8_t *datagram = (uint8_t *)queued.data - sizeof head;
    memcpy(datagram, &head, sizeof head);
    return (Bytes){ datagram, sizeof head + queued.size };
}

/* The group is not looked at. It is there to drop repeats, which the cipher does. ENet's window of
 * groups is moved on, long before it is outrun, by the packets that share a datagram with a ping.
 */
bool lone_packet_read(const ENetHost *host, LonePacket *packet)
{
    LoneHead head;
    if (host->receivedDataLength < sizeof head) {
        return false;
    }
    memcpy(&head, host->receivedData, sizeof head);
    const PeerId id = ENET_NET_TO_HOST_16(head.peer_and_session) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    const size_t size = host->receivedDataLength - sizeof head;
    if (head.command.header.command != LONE_COMMAND ||
        head.command.header.channelID != CHANNEL_STATE ||
        ENET_NET_TO_HOST_16(head.command.dataLength) != size || size > host->maximumPacketSize ||
        id >= host->peerCount) {
        return false;
    }
    ENetPeer *peer = &host->peers[id];
    *packet = (LonePacket){ id, { host->receivedData + sizeof head, size } };
    return peer->state == ENET_PEER_STATE_CONNECTED && enet_list_empty(&peer->dispatchedCommands) &&
           head.peer_and_session == peer_and_session(id, peer->incomingSessionID) &&
           host->receivedAddress.host == peer->address.host &&
           host->receivedAddress.port == peer->address.port;
}
