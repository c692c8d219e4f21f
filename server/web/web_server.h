/* Serves the browser client, and is the transport of those who join through its WebSocket. Join it
 * with UDP, under one secure transport.
 *
 *   http_server --arrivals--> web_server --orders--> pump
 *    (a thread)            (the tick's) <---news--- (a thread)
 */
#pragma once
#include "server/web/request_headers.h"
#include "server/web/web_counters.h"
#include "shared/platform/log.h"
#include "shared/transport/gate.h"

enum {
    PING_BURST = 128, /* With pongs. A client sends one of each a second. */
    PINGS_A_SECOND = 8,
};

typedef struct WebServerConfig {
    Address address;  /* TCP. Port 0 picks a free one. */
    const char *root; /* The site's folder, or NULL for the one that is installed. */
    uint32_t max_players;
    Gate *gate; /* udp_server_gate. Once one of the two is destroyed, poll neither. */
    Proxies proxies;
    Log log;
} WebServerConfig;

/* Reads the site, and raises the process's limit on open files if it must. Returns NULL if there is
 * no site (see site_exists), or it cannot listen there. */
Transport *web_server_create(const WebServerConfig *config, Error *error);

/* These take only what web_server_create returned. */
Address web_server_address(const Transport *transport);
const WebCounters *web_server_counters(const Transport *transport);
/* To wait on while no slot is in use: readable when a visitor has come. */
int web_server_bell(const Transport *transport);
uint32_t web_server_slots_in_use(const Transport *transport);
