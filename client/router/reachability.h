/* Where a hosted game can be reached, as far as is known. */
#pragma once
#include "client/router/router.h"

/* A host, in host byte order, with the game's port (UDP) and the site's (TCP). 0 is none. */
typedef struct Endpoints {
    uint32_t host;
    uint16_t ports[CARRIER_COUNT];
} Endpoints;

typedef enum {
    ROUTER_NOT_ASKED,
    ROUTER_ASKING,
    ROUTER_OPEN, /* The game's port, at least. */
    ROUTER_SILENT,
    ROUTER_REFUSED,
    ROUTER_SHARED, /* It has no public address: it is behind another, or its provider's. */
} RouterState;

typedef struct Reachability {
    Endpoints inner; /* This machine's own. */
    RouterState router;
    Endpoints outer; /* The router's public address, and those of its ports that lead here. */
} Reachability;

/* Whether the whole internet means one machine by it. */
bool host_is_public(uint32_t host);
