#include "shared/transport/tcp/upgrade_key.h"

#include <sha1.h>
#include <sodium.h>
#include <string.h>

enum { NONCE_BYTES = 16 };

static const char RFC_6455_SUFFIX[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

static UpgradeKey encode(const uint8_t *bytes, size_t size)
{
    UpgradeKey key;
    sodium_bin2base64(key.text, sizeof key.text, bytes, size, sodium_base64_VARIANT_ORIGINAL);
    return key;
}

UpgradeKey upgrade_key_random(void)
{
    uint8_t nonce[NONCE_BYTES];
    randombytes_buf(nonce, sizeof nonce);
    return encode(nonce, sizeof nonce);
}

bool upgrade_key_answer(const char *key, UpgradeKey *answer)
{
    uint8_t nonce[NONCE_BYTES];
    size_t size = 0;
    if (sodium_base642bin(nonce, sizeof nonce, key, strlen(key), NULL, &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0 ||
        size != NONCE_BYTES) {
        return false;
    }
    SHA1_CTX hash;
    uint8_t digest[SHA1_DIGEST_LENGTH];
    SHA1Init(&hash);
    SHA1Update(&hash, (const uint8_t *)key, strlen(key));
    SHA1Update(&hash, (const uint8_t *)RFC_6455_SUFFIX, sizeof RFC_6455_SUFFIX - 1);
    SHA1Final(digest, &hash);
    *answer = encode(digest, sizeof digest);
    return true;
}
