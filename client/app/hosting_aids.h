/* What a system adds to a game that is hosted from the menu. Each is NULL where it is not had. */
#pragma once
#include "client/router/router.h"
#include "shared/transport/transport.h"

/* Serves the browser client beside a UDP server, and returns the transport of those who come by it,
 * with its TCP port. NULL if there is no site. */
typedef Transport *SiteOpener(Transport *udp, uint32_t max_players, uint16_t *port);

typedef struct HostingAids {
    const RouterOps *router;
    SiteOpener *open_site;
} HostingAids;
