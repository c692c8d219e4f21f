/* Noise_XX_25519_ChaChaPoly_SHA256 (noiseprotocol.org), on libsodium's primitives:
 *
 *   -> e
 *   <- e, ee, s, es
 *   -> s, se
 */
#pragma once
#include "shared/transport/identity.h"

enum { NOISE_TAG_BYTES = 16, NOISE_MESSAGES = 3 };

typedef struct NoiseKey {
    uint8_t bytes[KEY_BYTES];
} NoiseKey;

typedef struct Handshake {
    bool initiator;
    uint32_t messages;        /* Written or read so far. */
    const Identity *identity; /* Borrowed. */
    Identity ephemeral;
    PublicKey remote;
    PublicKey remote_ephemeral;
    uint8_t chain[KEY_BYTES];
    uint8_t hash[KEY_BYTES];
    NoiseKey key;
    bool keyed;
    uint64_t nonce;
} Handshake;

void handshake_begin(Handshake *handshake, bool initiator, const Identity *identity,
                     const Identity *ephemeral, Bytes prologue);
/* The sides take turns, the initiator first. Each replaces what its buffer held. After a failure
 * the handshake is of no more use. */
bool handshake_write(Handshake *handshake, Bytes payload, Buffer *message);
bool handshake_read(Handshake *handshake, Bytes message, Buffer *payload);
/* After the third message. */
void handshake_split(const Handshake *handshake, NoiseKey *sending, NoiseKey *receiving);

/* `out` gets NOISE_TAG_BYTES more than `plain`. A nonce must never be used twice with a key. */
void noise_seal(const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes plain, uint8_t *out);
/* Replaces what `plain` held. */
bool noise_open(const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes sealed, Buffer *plain);
