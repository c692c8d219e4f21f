#include "shared/transport/memory_transport.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/thread.h"
#include "shared/transport/memory_connection.h"

enum {
    USUAL_ROOM = MAX_DATAGRAM_PAYLOAD - 28, /* As over ENet, so that snapshots are the same. */
    SPARE_CONNECTIONS = 32,                 /* For those that are being opened or closed. */
};

struct MemoryNetwork {
    MemoryNetworkConfig config;
    uint32_t count;
    Mutex *mutex; /* Guards the rest. */
    Random random;
    MemoryConnection *connections; /* By the server's PeerId. */
};

/* The transport of the server, or of one client. */
typedef struct MemoryEnd {
    Transport base;
    MemoryNetwork *network;
    Side side;
    Parcel *lent;  /* What the last event borrows. */
    uint32_t turn; /* A server's: the connection that it is reading. */

    /* A client's. */
    const MemoryLine *line;
    MemoryConnection *connection; /* Or NULL. */
    bool waiting;                 /* For one to be free. */
    bool answered;
    Traffic traffic;
} MemoryEnd;

MemoryNetwork *memory_network_create(const MemoryNetworkConfig *config)
{
    const uint32_t count = config->max_clients + SPARE_CONNECTIONS;
    MemoryNetwork *network = memory_new(1, sizeof *network);
    *network = (MemoryNetwork){
        .config = *config,
        .count = count,
        .mutex = mutex_create(),
        .random = { config->seed },
        .connections = memory_new(count, sizeof(MemoryConnection)),
    };
    return network;
}

void memory_network_destroy(MemoryNetwork *network)
{
    if (network) {
        for (uint32_t i = 0; i < network->count; i++) {
            memory_connection_clear(&network->connections[i]);
        }
        mutex_destroy(network->mutex);
        free(network->connections);
        free(network);
    }
}

/* Returns the time. It is read under the lock, so that it never seems to go back. */
static Nanos lock(const MemoryEnd *end)
{
    const MemoryNetworkConfig *config = &end->network->config;
    mutex_lock(end->network->mutex);
    return config->clock ? config->clock(config->context) : clock_now();
}

static void unlock(const MemoryEnd *end)
{
    mutex_unlock(end->network->mutex);
}

static MemoryConnection *connection_of(const MemoryEnd *end, PeerId peer)
{
    return end->side == SIDE_CLIENT ? end->connection : &end->network->connections[peer];
}

static void end_send(Transport *self, PeerId peer, Channel channel, Bytes message)
{
    MemoryEnd *end = (MemoryEnd *)self;
    MemoryConnection *connection = connection_of(end, peer);
    const Nanos now = lock(end);
    if (connection && memory_connection_send(connection, end->side, channel, message, now)) {
        end->traffic.sent += (uint32_t)message.size;
        end->traffic.datagrams_sent++;
    }
    unlock(end);
}

static void end_close(Transport *self, PeerId peer, Farewell farewell)
{
    MemoryEnd *end = (MemoryEnd *)self;
    MemoryConnection *connection = connection_of(end, peer);
    if (connection) {
        memory_connection_close(connection, end->side, farewell, lock(end));
        unlock(end);
    }
    end->connection = NULL;
    end->waiting = false;
}

static void take_free_connection(MemoryEnd *end, Nanos now)
{
    MemoryNetwork *network = end->network;
    for (uint32_t i = 0; end->waiting && i < network->count; i++) {
        if (memory_connection_is_free(&network->connections[i])) {
            end->connection = &network->connections[i];
            end->waiting = false;
            memory_connection_open(end->connection, end->line, &network->random, now);
        }
    }
}

static void end_connect(Transport *self, Nanos own_time)
{
    (void)own_time;
    MemoryEnd *end = (MemoryEnd *)self;
    end_close(self, 0, FAREWELL_LOST);
    end->waiting = true;
    take_free_connection(end, lock(end));
    unlock(end);
}

static Parcel *client_receive(MemoryEnd *end, Nanos now, PeerEvent *event)
{
    take_free_connection(end, now);
    Parcel *parcel = end->connection
                         ? memory_connection_receive(end->connection, SIDE_CLIENT, now, event)
                         : NULL;
    if (parcel) {
        end->traffic.received += (uint32_t)parcel->size;
        end->connection = event->kind == PEER_GONE ? NULL : end->connection;
    }
    return parcel;
}

static Parcel *server_receive(MemoryEnd *end, Nanos now, PeerEvent *event)
{
    for (; end->turn < end->network->count; end->turn++) {
        Parcel *parcel = memory_connection_receive(&end->network->connections[end->turn],
                                                   SIDE_SERVER, now, event);
        if (parcel) {
            event->peer = (PeerId)end->turn;
            return parcel;
        }
    }
    end->turn = 0;
    return NULL;
}

static bool end_poll(Transport *self, Nanos own_time, PeerEvent *event)
{
    (void)own_time;
    MemoryEnd *end = (MemoryEnd *)self;
    free(end->lent);
    const Nanos now = lock(end);
    end->lent = end->side == SIDE_CLIENT ? client_receive(end, now, event)
                                         : server_receive(end, now, event);
    unlock(end);
    end->answered |= end->lent && event->kind != PEER_MESSAGE;
    return end->lent != NULL;
}

static PeerInfo end_info(const Transport *self, PeerId peer)
{
    static const MemoryLine UNUSED = { 0 };
    const MemoryEnd *end = (const MemoryEnd *)self;
    const MemoryConnection *connection = connection_of(end, peer);
    lock(end);
    const MemoryLine *line = connection ? connection->line : end->line;
    line = line ? line : &UNUSED;
    const PeerInfo info = {
        .address = { line->host, (uint16_t)(1000 + peer) },
        .round_trip = end->answered ? line->faults.round_trip : -1,
        .room = line->room ? line->room : USUAL_ROOM,
        .backlog = connection ? connection->inboxes[side_opposite(end->side)].backlog : 0,
        .traffic = end->side == SIDE_CLIENT ? end->traffic : (Traffic){ 0 },
    };
    unlock(end);
    return info;
}

static void end_flush(Transport *self)
{
    (void)self;
}

static void end_advance(Transport *self, PeerId peer, JoinStep step)
{
    (void)self, (void)peer, (void)step;
}

static void end_destroy(Transport *self)
{
    for (uint32_t peer = 0; peer < self->peer_count; peer++) {
        end_close(self, (PeerId)peer, FAREWELL_LOST);
    }
    free(((MemoryEnd *)self)->lent);
    free(self);
}

static Transport *end_create(MemoryNetwork *network, Side side, const MemoryLine *line)
{
    static const TransportOps OPS = { end_poll, end_send,    end_flush,   end_close,
                                      end_info, end_advance, end_connect, end_destroy };
    MemoryEnd *end = memory_new(1, sizeof *end);
    *end = (MemoryEnd){
        .base = { &OPS, .peer_count = side == SIDE_CLIENT ? 1 : network->count },
        .network = network,
        .side = side,
        .line = line,
    };
    return &end->base;
}

Transport *memory_server_create(MemoryNetwork *network)
{
    return end_create(network, SIDE_SERVER, NULL);
}

Transport *memory_client_create(MemoryNetwork *network, const MemoryLine *line)
{
    return end_create(network, SIDE_CLIENT, line);
}
