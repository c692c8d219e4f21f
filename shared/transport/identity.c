#include "shared/transport/identity.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/line_reader.h"
#include "shared/platform/storage.h"

static const char KEY_WORD[] = "blupi-secret-key-1";

void crypto_start(void)
{
    if (sodium_init() < 0) {
        fputs("libsodium cannot start: the system has no source of randomness\n", stderr);
        abort();
    }
}

Identity identity_from_secret(const uint8_t secret[KEY_BYTES])
{
    crypto_start();
    Identity identity;
    memcpy(identity.secret, secret, KEY_BYTES);
    crypto_scalarmult_base(identity.public_key.bytes, secret);
    return identity;
}

Identity identity_random(void)
{
    crypto_start();
    uint8_t secret[KEY_BYTES];
    randombytes_buf(secret, sizeof secret);
    return identity_from_secret(secret);
}

Identity identity_derive(const Identity *parent, uint64_t index)
{
    uint8_t secret[KEY_BYTES];
    crypto_kdf_derive_from_key(secret, sizeof secret, index, "blupibot", parent->secret);
    return identity_from_secret(secret);
}

KeyText key_to_text(const uint8_t key[KEY_BYTES])
{
    KeyText text;
    sodium_bin2hex(text.text, sizeof text.text, key, KEY_BYTES);
    return text;
}

bool key_from_text(const char *text, uint8_t key[KEY_BYTES])
{
    size_t size = 0;
    return sodium_hex2bin(key, KEY_BYTES, text, strlen(text), NULL, &size, NULL) == 0 &&
           size == KEY_BYTES;
}

bool identity_parse(const char *path, Bytes file, Identity *identity, Error *error)
{
    Lines lines;
    lines_open(&lines, path, file, error);
    uint8_t secret[KEY_BYTES];
    if (lines_next(&lines) && lines_take(&lines, KEY_WORD) &&
        key_from_text(lines_word(&lines, "the key"), secret)) {
        *identity = identity_from_secret(secret);
    } else {
        lines_fail(&lines,
                   "this is not a key file: restore it, or remove it to get a new identity");
    }
    return lines_close(&lines);
}

static bool make_key_file(const char *path, Error *error)
{
    char text[256];
    const int size = snprintf(
        text, sizeof text, "# A Blupi Online identity. Keep it secret, and keep a copy.\n%s %s\n",
        KEY_WORD, key_to_text(identity_random().secret).text);
    return storage_write(path, (Bytes){ (const uint8_t *)text, (size_t)size }, WRITE_UNLESS_PRESENT,
                         error);
}

bool identity_load(const char *data_dir, const char *name, Identity *identity, Error *error)
{
    Path path;
    Buffer file;
    if (!storage_path(data_dir, name, &path, error) ||
        !(file_exists(path.text) || make_key_file(path.text, error)) ||
        !file_read(path.text, 4096, &file, error)) {
        return false;
    }
    const bool parsed = identity_parse(path.text, buffer_bytes(&file), identity, error);
    buffer_free(&file);
    return parsed;
}
