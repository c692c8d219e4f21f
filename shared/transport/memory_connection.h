/* One connection of a network in memory: what is on its way, in both directions. The caller
 * holds the network's lock. */
#pragma once
#include "shared/transport/memory_line.h"
#include "shared/transport/transport.h"

/* With more than this waiting for an end that does not read, the connection is lost. */
enum { MAX_WAITING_BYTES = 1 << 20, MAX_WAITING_MESSAGES = 8192 };

/* One end, and what is on its way to it. */
typedef struct Inbox {
    bool open;
    BadLink link;
    Nanos last_due[CHANNEL_COUNT];
    size_t backlog; /* Reliable bytes. */
} Inbox;

/* All zero is a free one. */
typedef struct MemoryConnection {
    const MemoryLine *line;
    bool accepted;    /* The server has heard of it. */
    Inbox inboxes[2]; /* By Side. */
} MemoryConnection;

static inline Side side_opposite(Side side)
{
    return side == SIDE_CLIENT ? SIDE_SERVER : SIDE_CLIENT;
}

bool memory_connection_is_free(const MemoryConnection *connection);
void memory_connection_clear(MemoryConnection *connection);
/* For a client. `random` seeds the faults. */
void memory_connection_open(MemoryConnection *connection, const MemoryLine *line, Random *random,
                            Nanos now);
/* False if that end is closed. */
bool memory_connection_send(MemoryConnection *connection, Side from, Channel channel, Bytes message,
                            Nanos now);
void memory_connection_close(MemoryConnection *connection, Side from, Farewell farewell, Nanos now);
/* Fills in all of the event but its peer. Returns what that borrows, for the caller to free, or
 * NULL if nothing is due. */
Parcel *memory_connection_receive(MemoryConnection *connection, Side at, Nanos now,
                                  PeerEvent *event);
