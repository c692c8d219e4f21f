#include "client/linux/hosted_site.h"

#include "server/web/site.h"
#include "server/web/web_server.h"
#include "shared/transport/udp/udp_server.h"

Transport *hosted_site_open(Transport *udp, uint32_t max_players, uint16_t *port)
{
    Error error;
    if (!site_exists(NULL, &error)) {
        return NULL;
    }
    /* With the game's own number, the link also serves as an address. */
    WebServerConfig config = { .address.port = udp_server_address(udp).port,
                               .max_players = max_players,
                               .gate = udp_server_gate(udp),
                               .log = { stderr, LOG_WARNING } };
    Transport *web = web_server_create(&config, &error);
    if (!web) {
        config.address.port = 0;
        web = web_server_create(&config, &error);
    }
    if (!web) {
        fprintf(stderr, "blupi-client: there is no link for browsers: %s\n", error.text);
        return NULL;
    }
    *port = web_server_address(web).port;
    return web;
}
