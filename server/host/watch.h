/* Gathers the figures that Prometheus and Agones are told. If neither asks, it does nothing. */
#pragma once
#include "server/admin/admin.h"
#include "server/monitor/agones.h"
#include "server/monitor/endpoint.h"

/* Set the first group of fields, which are borrowed, and the board. */
typedef struct Watch {
    const Server *server;
    Transport *udp;
    const Admin *admin;

    Board board;
    TickHistogram ticks;
    Nanos next_post;
    Endpoint *endpoint;
    Agones *agones;
} Watch;

/* `metrics` is ADDR:PORT, or NULL or empty for none. Agones is found through the environment. */
bool watch_open(Watch *watch, const char *metrics, Error *error);
void watch_close(Watch *watch);
/* Call it on every pass of the loop. */
void watch_update(Watch *watch, Nanos now);
bool watch_find_address(const char *metrics, Address *address, Error *error);
