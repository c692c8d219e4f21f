#include "client/connect/dial.h"
#include "client/connect/websocket_dial.h"
#include "shared/transport/fallback_transport.h"
#include "shared/transport/udp/name_lookup.h"
#include "shared/transport/udp/udp_client.h"
#include "shared/transport/websocket/web_url.h"

Transport *dial(const char *address, LinkFaults faults, Error *error)
{
    HostAndPort where;
    UdpClientConfig config = { .faults = faults };
    if (!address_split(address, &where, error) ||
        !address_resolve(where.host, &config.server.host, error)) {
        return NULL;
    }
    const bool simulated = link_has_faults(&faults);
    if (web_url_scheme(address) == SCHEME_WS) {
        if (simulated) {
            error_set(error, "--net-sim works on UDP only: give HOST:PORT, and no ws:// link");
            return NULL;
        }
        return link_dial(address, config.server.host, error);
    }
    config.server.port = where.port;
    Transport *udp = udp_client_create(&config, error);

    /* The port of an http link may be the game's or the page's, and is often both. */
    Error ignored;
    Transport *web = udp && !simulated ? link_dial(address, config.server.host, &ignored) : NULL;
    return web ? fallback_transport_create(udp, web) : udp;
}
