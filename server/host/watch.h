/* Gathers the figures that Prometheus and Agones are told. If neither asks, it does nothing. */
#pragma once
#include "server/admin/admin.h"
#include "server/monitor/agones.h"
#include "server/monitor/endpoint.h"

/* Set the first group of fields, which are borrowed, and the board. */
typedef struct Watch {
    Transport *udp;
    const Admin *admin;

    Board board;
    const Server *server;
    TickHistogram ticks;
    Nanos next_post;
    Endpoint *endpoint;
    Agones *agones;
} Watch;

/* `metrics` is ADDR:PORT, or NULL for none. It is unhealthy until watch_start. */
bool watch_listen(Watch *watch, const char *metrics, const Log *log, Error *error);
/* Borrows the server. Agones is found through the environment. */
bool watch_start(Watch *watch, const Server *server, Error *error);
void watch_close(Watch *watch);
/* Call it on every pass of the loop. */
void watch_update(Watch *watch, Nanos now);
bool watch_find_address(const char *metrics, Address *address, Error *error);
