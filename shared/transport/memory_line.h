/* One client's way to the server, on a network in memory. */
#pragma once
#include "shared/transport/bad_link.h"

/* All zero but the host is a perfect one. */
typedef struct MemoryLine {
    LinkFaults faults;
    uint32_t host; /* Where the server sees the client come from. */
    size_t room;   /* For PeerInfo. 0 for the usual. */
    bool cut;      /* Nothing passes either way. */
    bool deaf;     /* Nothing reaches the client. */
} MemoryLine;
