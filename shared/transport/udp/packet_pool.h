/* Packets for snapshots, used again on every tick. ENet would allocate twice for each.
 * Only this folder includes this. */
#pragma once
#include <enet/enet.h>

#include "shared/base/bytes.h"

/* All zero is an empty pool. It grows to as many as are ever taken between two rewinds. */
typedef struct PacketPool {
    ENetPacket **packets; /* The pool counts as one reference to each, so ENet frees none. */
    size_t count;
    size_t next;
} PacketPool;

/* An unsequenced packet with a copy of the message, which the pool still owns. NULL if the message
 * is more than a datagram holds, or there is no memory. */
ENetPacket *packet_pool_take(PacketPool *pool, Bytes message);
/* After a flush. A packet that ENet has kept queued is not given out again until it has left. */
void packet_pool_rewind(PacketPool *pool);
/* After the host is destroyed. */
void packet_pool_free(PacketPool *pool);
