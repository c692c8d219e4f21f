#include "shared/transport/udp/packet_pool.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/protocol/protocol.h"

static bool add_packet(PacketPool *pool)
{
    ENetPacket *packet =
        enet_packet_create(NULL, MAX_DATAGRAM_PAYLOAD, ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet) {
        packet->referenceCount = 1;
        pool->packets = memory_grow(pool->packets, pool->count, sizeof(ENetPacket *));
        pool->packets[pool->count++] = packet;
    }
    return packet != NULL;
}

ENetPacket *packet_pool_take(PacketPool *pool, Bytes message)
{
    while (pool->next < pool->count && pool->packets[pool->next]->referenceCount > 1) {
        pool->next++;
    }
    if (message.size > MAX_DATAGRAM_PAYLOAD || (pool->next == pool->count && !add_packet(pool))) {
        return NULL;
    }
    ENetPacket *packet = pool->packets[pool->next++];
    packet->dataLength = message.size;
    memcpy(packet->data, message.data, message.size);
    return packet;
}

void packet_pool_rewind(PacketPool *pool)
{
    pool->next = 0;
}

void packet_pool_free(PacketPool *pool)
{
    for (size_t i = 0; i < pool->count; i++) {
        enet_packet_destroy(pool->packets[i]);
    }
    free(pool->packets);
}
