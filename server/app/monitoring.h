/* Gathers the figures that Prometheus and Agones are told. If neither asks, it does nothing. */
#pragma once
#include "server/admin/admin.h"
#include "server/monitor/agones.h"
#include "server/monitor/http_endpoint.h"

/* Set the first group of fields, which are borrowed, and the shared metrics. */
typedef struct Monitoring {
    Transport *udp;
    const WebCounters *web; /* NULL without --web. */

    SharedMetrics shared_metrics;
    const Admin *admin;
    TickHistogram ticks;
    Nanos next_post;
    Endpoint *endpoint;
    Agones *agones;
} Monitoring;

/* `metrics` is ADDR:PORT, or NULL for none. It is unhealthy until monitoring_start. */
bool monitoring_listen(Monitoring *monitoring, const char *metrics, const Log *log, Error *error);
/* Borrows the admin, and its server. Agones is found through the environment. */
bool monitoring_start(Monitoring *monitoring, const Admin *admin, Error *error);
void monitoring_close(Monitoring *monitoring);
/* Call it on every pass of the loop. */
void monitoring_update(Monitoring *monitoring, Nanos now);
bool monitoring_find_address(const char *metrics, Address *address, Error *error);
bool monitoring_is_under_agones(void);
