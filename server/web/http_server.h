/* The thread that answers HTTP, through libmicrohttpd: the site's files, and requests for the
 * WebSocket, whose sockets it passes on. */
#pragma once
#include "server/web/memo_box.h"
#include "server/web/request_headers.h"
#include "server/web/site.h"
#include "server/web/web_counters.h"
#include "shared/platform/log.h"

enum {
    MAX_REQUEST_BYTES = 16 * 1024, /* With all that libmicrohttpd keeps of it. */
    REQUEST_BURST = 1024,          /* For one address. A first visit makes about a dozen. */
    REQUESTS_A_SECOND = 8,
    MAX_ARRIVALS = 64, /* That wait for the next tick. */
};

typedef struct HttpServer HttpServer;

typedef struct HttpServerConfig {
    int listener; /* Taken over. */
    Proxies proxies;
    Log log;
    const Site *site; /* These three are borrowed. */
    MemoBox *arrivals;
    WebCounters *counters;
} HttpServerConfig;

/* NULL if there is no thread or file to be had. */
HttpServer *http_server_start(const HttpServerConfig *config);
/* Accepts NULL. */
void http_server_stop(HttpServer *server);
