/* What one binary message of a WebSocket holds: a byte for its kind, and then a message of the game
 * or a 32-bit number.
 *
 * The server speaks first, with a hello or a farewell. Those two have the same layout in every
 * version of the protocol, so that a mismatch can always be explained. */
#pragma once
#include "shared/transport/transport.h"

/* Relative to the page. */
#define WEBSOCKET_PATH "ws"

/* A kind below CHANNEL_COUNT is a message on that channel. */
typedef enum {
    ENVELOPE_HELLO = 0x80, /* The server's PROTOCOL_VERSION. */
    ENVELOPE_FAREWELL,     /* A Farewell. The sender then closes. */
    ENVELOPE_PING,         /* Any number. A page cannot send the WebSocket's own pings. */
    ENVELOPE_PONG,         /* The ping's number. */
    ENVELOPE_RECEIPT,      /* From the client: the bytes so far on CHANNEL_BULK, modulo 2^32. */
} EnvelopeKind;

enum { ENVELOPE_OVERHEAD = 1 };

typedef struct Envelope {
    uint8_t kind;
    uint32_t number;
    Bytes message; /* Borrowed. */
} Envelope;

static inline bool envelope_has_message(Envelope envelope)
{
    return envelope.kind < CHANNEL_COUNT;
}

/* Adds to what the buffer holds. */
void envelope_write(Envelope envelope, Buffer *out);
/* False for an unknown kind, or the wrong size. */
bool envelope_read(Bytes bytes, Envelope *envelope);
/* A reason that a later version has added counts as leaving. */
Farewell envelope_farewell(Envelope envelope);
