/* /metrics and /healthz over HTTP, on a thread of libmicrohttpd's. */
#pragma once
#include "server/monitor/board.h"

enum { HTTP_CONNECTIONS = 64, HTTP_CONNECTIONS_PER_ADDRESS = 16, HTTP_IDLE_SECONDS = 5 };

typedef struct MHD_Daemon Endpoint;

/* Borrows the board. A port of 0 is replaced with a free one. NULL if it cannot listen there. */
Endpoint *endpoint_open(Address *address, Board *board, Error *error);
void endpoint_close(Endpoint *endpoint); /* Accepts NULL. */
