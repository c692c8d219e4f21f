/* Runs the Noise handshake on each connection of another transport, and encrypts all that follows.
 * A peer is reported as connected only once it has proved its key. */
#pragma once
#include "shared/transport/identity.h"
#include "shared/transport/transport.h"

/* Each first message costs the server three curve operations, so it answers only this many a tick,
 * and fewer while its owner is busy. */
enum { HANDSHAKES_PER_TICK = 12, HANDSHAKES_WHEN_BUSY = 2 };

/* Takes over `inner`, and copies the identity. */
Transport *secure_transport_create(Transport *inner, Side side, const Identity *identity);
/* How many messages were forged, damaged or repeated. Takes only what the above returned. */
uint64_t secure_transport_rejected(const Transport *transport);
