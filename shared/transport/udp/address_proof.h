/* Proof of address, before ENet gives out a slot.
 *
 * A client sends a hello from its ENet socket. The server keeps nothing, and answers with a cookie:
 * a keyed hash of address, port and time. The client puts that in its ENet connect, which shows
 * that it can receive where it claims to be. A hello is padded so that the answer is no longer,
 * and the server is no use as an amplifier. One that is padded further may ask for an answer of its
 * own size, to try the path: see mtu_probe.h.
 *
 * Both start with four 0xFF bytes, as no ENet packet does. Their layout is the same in every
 * version of the protocol, so that a mismatch can always be explained. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/nanos.h"
#include "shared/transport/address.h"

enum { HELLO_BYTES = 32, CHALLENGE_BYTES = 20, COOKIE_SECONDS = 10 };

typedef struct Challenge {
    uint32_t echo; /* From the hello, so that a stranger cannot answer it blind. */
    uint32_t version;
    uint32_t cookie;
} Challenge;

typedef struct CookieKey {
    uint8_t bytes[16];
} CookieKey;

void hello_write(uint32_t echo, uint8_t out[HELLO_BYTES]);
/* Pads it to `size`, which is at least HELLO_BYTES, and asks for an answer as large. */
void hello_write_padded(uint32_t echo, uint8_t *out, size_t size);
bool hello_read(Bytes datagram, uint32_t *echo);
/* The size to pad the challenge to with zeros. At most that of the hello, and of any datagram. */
size_t hello_answer_size(Bytes hello);
void challenge_write(Challenge challenge, uint8_t out[CHALLENGE_BYTES]);
bool challenge_read(Bytes datagram, Challenge *challenge);

uint32_t cookie_make(const CookieKey *key, Address address, Nanos now);
/* A cookie lasts from one to two times COOKIE_SECONDS. */
bool cookie_is_valid(const CookieKey *key, Address address, Nanos now, uint32_t cookie);
