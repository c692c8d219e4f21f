/* A client's transport that shows a test each message, in both directions, on its way through. */
#pragma once
#include "shared/transport/transport.h"

/* A message, which a tap may read or change. */
typedef struct Tapped {
    bool to_server;
    Channel channel;
    Buffer bytes;
    int32_t copies; /* How many go on: 1, unless the tap says otherwise. */
} Tapped;

typedef struct Tap {
    void (*see)(void *context, Tapped *message); /* NULL for none. */
    void *context;
} Tap;

/* Takes over `inner`. The tap is borrowed, and may be changed at any time. */
Transport *tap_transport_create(Transport *inner, const Tap *tap);

typedef struct BulkBytes {
    size_t up, down;
} BulkBytes;

/* A tap, whose context is a BulkBytes. */
void tap_count_bulk(void *context, Tapped *message);
/* One that loses all that the client sends on the state channel. It needs no context. */
void tap_lose_inputs(void *context, Tapped *message);
