/* What the web server's threads count, since the start. Any thread may read them. */
#pragma once
#include <stdatomic.h>
#include <stdint.h>

typedef enum {
    WEB_REQUESTS,
    WEB_BYTES_IN, /* Of WebSockets, with their framing. */
    WEB_BYTES_OUT,
    WEB_SNAPSHOTS_DROPPED,
    /* Why a request was refused, or a connection ended. */
    WEB_BAD_REQUEST,
    WEB_REQUEST_LIMIT,
    WEB_CONNECT_LIMIT,
    WEB_BAD_FRAME,
    WEB_FLOOD,
    WEB_TOO_SLOW,
    WEB_COUNTER_COUNT,
} WebCounter;

typedef struct WebCounters {
    _Atomic uint64_t values[WEB_COUNTER_COUNT];
} WebCounters;
