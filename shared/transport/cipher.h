/* One connection's encryption, once its handshake has given the keys.
 *
 * Each channel and direction counts its own messages, and a nonce is the channel and the count.
 * Reliable channels keep their order, so the count is not sent. CHANNEL_STATE sends its low 16
 * bits, and remembers the last 64 that it saw, to refuse a replay. The receiver takes the
 * count that is nearest to its own, so nine minutes' worth of messages may be lost in a row. */
#pragma once
#include "shared/transport/noise.h"
#include "shared/transport/transport.h"

enum { CIPHER_COUNT_BYTES = 2, CIPHER_OVERHEAD = CIPHER_COUNT_BYTES + NOISE_TAG_BYTES };

typedef struct Cipher {
    NoiseKey sending;
    NoiseKey receiving;
    uint64_t sent[CHANNEL_COUNT];
    uint64_t received[CHANNEL_COUNT]; /* One more than the highest count accepted. */
    uint64_t window;                  /* Bit n: the count `received - 1 - n` has been accepted. */
} Cipher;

/* Both replace what the buffer held. A packet that fails changes nothing. */
void cipher_seal(Cipher *cipher, Channel channel, Bytes message, Buffer *packet);
bool cipher_open(Cipher *cipher, Channel channel, Bytes packet, Buffer *message);
