/* A home router, as far as we ask things of it. Every call waits for the network, for seconds if
 * the router has gone quiet. Whatever it answers may be false: anything nearby can pose as one. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct Router Router;

typedef enum { CARRIER_UDP, CARRIER_TCP, CARRIER_COUNT } Carrier;

/* A rule that sends what reaches the router's `outer` port to this machine's `inner` one. */
typedef struct PortMapping {
    Carrier carrier;
    uint16_t outer;
    uint16_t inner;
} PortMapping;

/* What the router does with a mapping's outer port. */
typedef enum {
    PORT_UNKNOWN, /* It does not say. */
    PORT_FREE,
    PORT_OURS,       /* It has the mapping, under this game's name. */
    PORT_LEADS_HERE, /* It has the mapping, but someone else made it. */
    PORT_TAKEN,      /* It leads elsewhere. */
} PortUse;

/* An address in a router's own words. */
typedef struct RouterText {
    char text[40];
} RouterText;

typedef struct RouterOps {
    /* Calls out on the local network. NULL if no router answers. */
    Router *(*find)(RouterText *own_address);
    /* False if it does not answer. The text is empty if it has no address to tell. */
    bool (*outer_address)(Router *router, RouterText *address);
    PortUse (*look_up)(Router *router, PortMapping mapping);
    /* Makes the mapping, or makes it last longer. */
    bool (*add)(Router *router, PortMapping mapping, uint32_t seconds);
    void (*remove)(Router *router, PortMapping mapping);
    void (*forget)(Router *router);
} RouterOps;
