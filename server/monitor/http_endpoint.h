/* /metrics and /healthz over HTTP, on a thread of libmicrohttpd's. */
#pragma once
#include "server/monitor/shared_metrics.h"

enum { HTTP_CONNECTIONS = 64, HTTP_CONNECTIONS_PER_ADDRESS = 16, HTTP_IDLE_SECONDS = 5 };

typedef struct MHD_Daemon Endpoint;

/* Borrows the shared metrics. A port of 0 is replaced with a free one. NULL if it cannot listen
 * there. */
Endpoint *endpoint_open(Address *address, SharedMetrics *shared_metrics, Error *error);
void endpoint_close(Endpoint *endpoint); /* Accepts NULL. */
