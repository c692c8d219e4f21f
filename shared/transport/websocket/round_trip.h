/* Times a WebSocket's round trip with a ping a second, which also keeps proxies from closing it. */
#pragma once
#include "shared/transport/websocket/envelope.h"

/* All zero to begin with. */
typedef struct RoundTrip {
    int32_t milliseconds; /* Smoothed. 0 until the first pong. */
    Nanos next_ping;
} RoundTrip;

/* Whether a ping is due, which the caller must then send. */
bool round_trip_ping(RoundTrip *trip, Nanos now, Envelope *ping);
void round_trip_hear(RoundTrip *trip, Nanos now, Envelope pong);
