#include "shared/transport/noise.h"

#include <sodium.h>
#include <string.h>

static const char PROTOCOL_NAME[KEY_BYTES + 1] = "Noise_XX_25519_ChaChaPoly_SHA256";

typedef enum { TOKEN_END, TOKEN_E, TOKEN_S, TOKEN_EE, TOKEN_ES, TOKEN_SE } PatternToken;

static const PatternToken PATTERN[NOISE_MESSAGES][5] = {
    { TOKEN_E },
    { TOKEN_E, TOKEN_EE, TOKEN_S, TOKEN_ES },
    { TOKEN_S, TOKEN_SE },
};

typedef struct Nonce {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_bytes(uint64_t nonce)
{
    Nonce result = { { 0 } };
    store_u32(result.bytes + 4, (uint32_t)nonce);
    store_u32(result.bytes + 8, (uint32_t)(nonce >> 32));
    return result;
}

void noise_seal(const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes plain, uint8_t *out)
{
    const Nonce wide = nonce_bytes(nonce);
    crypto_aead_chacha20poly1305_ietf_encrypt(out, NULL, plain.data, plain.size, associated.data,
                                              associated.size, NULL, wide.bytes, key->bytes);
}

bool noise_open(const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes sealed, Buffer *plain)
{
    plain->size = 0;
    if (sealed.size < NOISE_TAG_BYTES) {
        return false;
    }
    const Nonce wide = nonce_bytes(nonce);
    return crypto_aead_chacha20poly1305_ietf_decrypt(
               buffer_extend(plain, sealed.size - NOISE_TAG_BYTES), NULL, NULL, sealed.data,
               sealed.size, associated.data, associated.size, wide.bytes, key->bytes) == 0;
}

static void mix_hash(Handshake *handshake, Bytes data)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, handshake->hash, KEY_BYTES);
    crypto_hash_sha256_update(&state, data.data, data.size);
    crypto_hash_sha256_final(&state, handshake->hash);
}

/* HKDF with two outputs, either of which may be `chain` itself. */
static void derive(const uint8_t *chain, Bytes material, uint8_t *first, uint8_t *second)
{
    uint8_t key[KEY_BYTES];
    uint8_t block[KEY_BYTES + 1] = { 1 };
    crypto_auth_hmacsha256(key, material.data, material.size, chain);
    crypto_auth_hmacsha256(first, block, 1, key);
    memcpy(block, first, KEY_BYTES);
    block[KEY_BYTES] = 2;
    crypto_auth_hmacsha256(second, block, sizeof block, key);
    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

/* Fails on a key of low order, which would make the secret known to all. */
static bool mix_agreement(Handshake *handshake, PatternToken token)
{
    /* "es" is the initiator's ephemeral key with the responder's static one. */
    const bool our_static = token == (handshake->initiator ? TOKEN_SE : TOKEN_ES);
    const bool their_static = token != TOKEN_EE && !our_static;
    const Identity *ours = our_static ? handshake->identity : &handshake->ephemeral;
    const PublicKey *theirs = their_static ? &handshake->remote : &handshake->remote_ephemeral;
    uint8_t secret[KEY_BYTES];
    if (crypto_scalarmult(secret, ours->secret, theirs->bytes) != 0) {
        return false;
    }
    derive(handshake->chain, (Bytes){ secret, sizeof secret }, handshake->chain,
           handshake->key.bytes);
    sodium_memzero(secret, sizeof secret);
    handshake->keyed = true;
    handshake->nonce = 0;
    return true;
}

/* Appends to `message`, sealed if `seal`, and mixes what was appended into the hash. */
static void put(Handshake *handshake, Bytes plain, bool seal, Buffer *message)
{
    const size_t start = message->size;
    if (seal) {
        noise_seal(&handshake->key, handshake->nonce++, (Bytes){ handshake->hash, KEY_BYTES },
                   plain, buffer_extend(message, plain.size + NOISE_TAG_BYTES));
    } else {
        buffer_append(message, plain.data, plain.size);
    }
    mix_hash(handshake, (Bytes){ message->data + start, message->size - start });
}

/* The reverse: takes `size` bytes off the front of `message`. */
static bool take(Handshake *handshake, Bytes *message, size_t size, bool sealed, Buffer *plain)
{
    if (size > message->size) {
        return false;
    }
    const Bytes part = { message->data, size };
    *message = (Bytes){ message->data + size, message->size - size };
    plain->size = 0;
    if (!sealed) {
        buffer_append(plain, part.data, part.size);
    } else if (!noise_open(&handshake->key, handshake->nonce++,
                           (Bytes){ handshake->hash, KEY_BYTES }, part, plain)) {
        return false;
    }
    mix_hash(handshake, part);
    return true;
}

void handshake_begin(Handshake *handshake, bool initiator, const Identity *identity,
                     const Identity *ephemeral, Bytes prologue)
{
    *handshake =
        (Handshake){ .initiator = initiator, .identity = identity, .ephemeral = *ephemeral };
    memcpy(handshake->hash, PROTOCOL_NAME, KEY_BYTES);
    memcpy(handshake->chain, PROTOCOL_NAME, KEY_BYTES);
    mix_hash(handshake, prologue);
}

bool handshake_write(Handshake *handshake, Bytes payload, Buffer *message)
{
    message->size = 0;
    for (const PatternToken *token = PATTERN[handshake->messages++]; *token; token++) {
        if (*token == TOKEN_E || *token == TOKEN_S) {
            const Identity *sent = *token == TOKEN_E ? &handshake->ephemeral : handshake->identity;
            put(handshake, (Bytes){ sent->public_key.bytes, KEY_BYTES }, *token == TOKEN_S,
                message);
        } else if (!mix_agreement(handshake, *token)) {
            return false;
        }
    }
    put(handshake, payload, handshake->keyed, message);
    return true;
}

bool handshake_read(Handshake *handshake, Bytes message, Buffer *payload)
{
    for (const PatternToken *token = PATTERN[handshake->messages++]; *token; token++) {
        if (*token == TOKEN_E || *token == TOKEN_S) {
            const bool sealed = *token == TOKEN_S;
            PublicKey *key = sealed ? &handshake->remote : &handshake->remote_ephemeral;
            if (!take(handshake, &message, KEY_BYTES + (sealed ? NOISE_TAG_BYTES : 0), sealed,
                      payload)) {
                return false;
            }
            memcpy(key->bytes, payload->data, KEY_BYTES);
        } else if (!mix_agreement(handshake, *token)) {
            return false;
        }
    }
    return take(handshake, &message, message.size, handshake->keyed, payload);
}

void handshake_split(const Handshake *handshake, NoiseKey *sending, NoiseKey *receiving)
{
    NoiseKey *first = handshake->initiator ? sending : receiving;
    NoiseKey *second = handshake->initiator ? receiving : sending;
    derive(handshake->chain, (Bytes){ handshake->chain, 0 }, first->bytes, second->bytes);
}
