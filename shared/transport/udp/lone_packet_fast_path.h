/* Nearly every datagram is one unreliable packet and nothing else. ENet's queues would cost it
 * three allocations at each end, so such a lone packet goes around them. Its bytes are ENet's. */
#pragma once
#include <enet/enet.h>

#include "shared/transport/transport.h"

enum { LONE_HEAD_BYTES = 10 };

/* For, or from, CHANNEL_STATE. */
typedef struct LonePacket {
    PeerId peer;
    Bytes message;
} LonePacket;

/* In one piece of memory, which is kept. All zero is an empty queue. */
typedef struct LoneQueue {
    Buffer bytes;
    size_t taken;
} LoneQueue;

/* Copies the message. */
void lone_queue_put(LoneQueue *queue, LonePacket packet);
/* The oldest, which is borrowed until the next put. */
bool lone_queue_take(LoneQueue *queue, LonePacket *packet);

/* Makes a datagram, in place, of a message that was taken from a queue. */
Bytes lone_packet_write(ENetPeer *to, Bytes queued);
/* False unless the host has just received a lone packet from a connected peer, and has no earlier
 * one of theirs to deliver. */
bool lone_packet_read(const ENetHost *host, LonePacket *packet);
