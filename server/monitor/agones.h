/* Keeps Agones, which runs fleets of game servers on Kubernetes, told of this one's state, through
 * the REST interface of its sidecar on loopback and from a thread of its own. */
#pragma once
#include "server/monitor/shared_metrics.h"

typedef struct AgonesConfig {
    uint16_t port;
    SharedMetrics *shared_metrics; /* Borrowed. */
    Log log;
    Nanos period; /* Between reports. Whatever failed is tried again at the next. */
} AgonesConfig;

typedef struct Agones Agones;

/* Call it once players can join. NULL if it cannot start. */
Agones *agones_start(const AgonesConfig *config, Error *error);
/* Reports the shutdown, waiting a few seconds at most. Accepts NULL. */
void agones_stop(Agones *agones);
