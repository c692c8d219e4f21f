/* A network in memory and in simulated time: one server, and clients on seeded bad links. */
#pragma once
#include "shared/transport/bad_link.h"
#include "shared/transport/transport.h"

typedef struct MemoryNetwork MemoryNetwork;

/* A message as it enters the wire, which a tap may read or change. */
typedef struct Tapped {
    bool to_server;
    Channel channel;
    Buffer bytes;
    int32_t copies; /* How many arrive: 1, unless the tap says otherwise. */
} Tapped;

/* One client's way to the server. A test may change it at any time. */
typedef struct Line {
    LinkFaults faults;
    uint32_t host;
    size_t room; /* 0 for the usual. */
    bool cut;    /* Nothing passes either way. */
    bool deaf;   /* Nothing reaches the client. */
    void (*tap)(void *context, Tapped *message);
    void *context;
} Line;

MemoryNetwork *memory_network_create(uint32_t max_clients, uint64_t seed);
/* After its transports. */
void memory_network_destroy(MemoryNetwork *network);
/* The true time. What the two ends pass to `poll` is only their own idea of it. */
void memory_network_set_time(MemoryNetwork *network, Nanos now);

Transport *memory_server_create(MemoryNetwork *network);
/* The line is borrowed for as long as the network lasts. */
Transport *memory_client_create(MemoryNetwork *network, const Line *line);
