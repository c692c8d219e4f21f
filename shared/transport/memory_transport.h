/* A network in memory: one server, and clients on lines that may be given faults. A game that runs
 * inside the client is played over it, and so are tests in simulated time. Each transport belongs
 * to one thread, and different ones may be on different threads. */
#pragma once
#include "shared/transport/memory_line.h"
#include "shared/transport/transport.h"

typedef struct MemoryNetwork MemoryNetwork;

typedef struct MemoryNetworkConfig {
    uint32_t max_clients;
    uint64_t seed; /* For the faults. */
    /* The true time, or NULL for clock_now. What an end passes to `poll` is only its own idea. */
    Nanos (*clock)(void *context);
    void *context;
} MemoryNetworkConfig;

MemoryNetwork *memory_network_create(const MemoryNetworkConfig *config);
/* After its transports. Accepts NULL. */
void memory_network_destroy(MemoryNetwork *network);

/* One at a time. */
Transport *memory_server_create(MemoryNetwork *network);
/* The line is borrowed for as long as the network lasts. It may be changed between calls, if all
 * the transports are on one thread. */
Transport *memory_client_create(MemoryNetwork *network, const MemoryLine *line);
