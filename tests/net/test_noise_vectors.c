/* The Cacophony project's test vector for our pattern. */
#include <jansson.h>
#include <sodium.h>
#include <stdlib.h>

#include "shared/transport/noise.h"
#include "tests/support/suite.h"

typedef struct Hex {
    uint8_t data[256];
    size_t size;
} Hex;

static Hex hex_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    ck_assert_ptr_nonnull(text);
    Hex hex;
    ck_assert_int_eq(
        sodium_hex2bin(hex.data, sizeof hex.data, text, strlen(text), NULL, &hex.size, NULL), 0);
    return hex;
}

static void assert_bytes(const Buffer *buffer, const Hex *expected)
{
    ck_assert_uint_eq(buffer->size, expected->size);
    ck_assert_mem_eq(buffer->data, expected->data, expected->size);
}

START_TEST(every_message_of_the_vector_is_reproduced_and_read)
{
    json_t *file = json_load_file(BLUPI_SAMPLES "/spec/noise-xx-vectors.json", 0, NULL);
    const json_t *vector = json_array_get(json_object_get(file, "vectors"), 0);
    static const char *const KEYS[2][3] = { { "init_static", "init_ephemeral", "init_prologue" },
                                            { "resp_static", "resp_ephemeral", "resp_prologue" } };
    Identity identities[2];
    Handshake sides[2];
    for (size_t side = 0; side < 2; side++) {
        identities[side] = identity_from_secret(hex_of(vector, KEYS[side][0]).data);
        const Identity ephemeral = identity_from_secret(hex_of(vector, KEYS[side][1]).data);
        const Hex prologue = hex_of(vector, KEYS[side][2]);
        handshake_begin(&sides[side], side == 0, &identities[side], &ephemeral,
                        (Bytes){ prologue.data, prologue.size });
    }
    const json_t *messages = json_object_get(vector, "messages");
    ck_assert_uint_gt(json_array_size(messages), NOISE_MESSAGES);
    Buffer wire = { 0 };
    Buffer read = { 0 };
    for (size_t i = 0; i < json_array_size(messages); i++) {
        const Hex payload = hex_of(json_array_get(messages, i), "payload");
        const Hex ciphertext = hex_of(json_array_get(messages, i), "ciphertext");
        const Bytes plain = { payload.data, payload.size };
        if (i < NOISE_MESSAGES) {
            ck_assert(handshake_write(&sides[i % 2], plain, &wire));
            ck_assert(handshake_read(&sides[1 - i % 2], buffer_bytes(&wire), &read));
        } else {
            NoiseKey sending;
            NoiseKey receiving;
            NoiseKey other;
            handshake_split(&sides[i % 2], &sending, &other);
            handshake_split(&sides[1 - i % 2], &other, &receiving);
            const uint64_t nonce = (i - NOISE_MESSAGES) / 2;
            wire.size = 0;
            noise_seal(&sending, nonce, (Bytes){ 0 }, plain,
                       buffer_extend(&wire, plain.size + NOISE_TAG_BYTES));
            ck_assert(noise_open(&receiving, nonce, (Bytes){ 0 }, buffer_bytes(&wire), &read));
        }
        assert_bytes(&wire, &ciphertext);
        assert_bytes(&read, &payload);
    }
    const Hex hash = hex_of(vector, "handshake_hash");
    ck_assert_mem_eq(sides[0].hash, hash.data, KEY_BYTES);
    buffer_free(&wire);
    buffer_free(&read);
    json_decref(file);
}
END_TEST

Suite *test_suite(void)
{
    if (BLUPI_SAMPLES[0] == '\0') {
        exit(EXIT_SKIPPED);
    }
    return SUITE_OF("noise vectors", every_message_of_the_vector_is_reproduced_and_read);
}
