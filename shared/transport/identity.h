/* Who a player or a server is: a Curve25519 key pair. There are no accounts. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum { KEY_BYTES = 32 };

typedef struct PublicKey {
    uint8_t bytes[KEY_BYTES];
} PublicKey;

typedef struct Identity {
    uint8_t secret[KEY_BYTES];
    PublicKey public_key;
} Identity;

typedef struct KeyText {
    char text[2 * KEY_BYTES + 1];
} KeyText;

Identity identity_from_secret(const uint8_t secret[KEY_BYTES]);
Identity identity_random(void);
/* The same `index` always gives the same identity, which says nothing of its parent. */
Identity identity_derive(const Identity *parent, uint64_t index);

/* Reads the key file `name` in the data folder, making it first if there is none. A damaged one is
 * an error, and is left as it is. */
bool identity_load(const char *data_dir, const char *name, Identity *identity, Error *error);
bool identity_parse(const char *path, Bytes file, Identity *identity, Error *error);

/* 64 hexadecimal digits. A public key is short enough to be its own fingerprint. */
KeyText key_to_text(const uint8_t key[KEY_BYTES]);
bool key_from_text(const char *text, uint8_t key[KEY_BYTES]);

/* Readies libsodium. Whatever uses it calls this first; more calls are harmless. */
void crypto_start(void);
