#include "shared/transport/cipher.h"

#include <assert.h>

enum { WINDOW = 64, CHANNEL_BITS = 8 };

static_assert(CHANNEL_COUNT <= 1 << CHANNEL_BITS, "no two channels share a nonce");
static_assert(WINDOW <= 8 * sizeof((Cipher){ 0 }.window), "the window has a bit for each count");

static const Bytes NOTHING = { NULL, 0 };

static uint64_t nonce_of(Channel channel, uint64_t count)
{
    return (uint64_t)channel << (64 - CHANNEL_BITS) | count;
}

void cipher_seal(Cipher *cipher, Channel channel, Bytes message, Buffer *packet)
{
    const uint64_t count = cipher->sent[channel]++;
    packet->size = 0;
    if (channel == CHANNEL_STATE) {
        store_u16(buffer_extend(packet, CIPHER_COUNT_BYTES), (uint16_t)count);
    }
    noise_seal(&cipher->sending, nonce_of(channel, count), NOTHING, message,
               buffer_extend(packet, message.size + NOISE_TAG_BYTES));
}

static bool open_unordered(Cipher *cipher, Bytes packet, Buffer *message)
{
    if (packet.size < CIPHER_OVERHEAD) {
        return false;
    }
    uint64_t *next = &cipher->received[CHANNEL_STATE];
    const int64_t ahead = (int16_t)(load_u16(packet.data) - (uint16_t)*next);
    const uint64_t count = *next + (uint64_t)ahead;
    if (ahead < 0 && (ahead < -WINDOW || count > *next || cipher->window >> (-ahead - 1) & 1)) {
        return false;
    }
    const Bytes sealed = { packet.data + CIPHER_COUNT_BYTES, packet.size - CIPHER_COUNT_BYTES };
    if (!noise_open(&cipher->receiving, nonce_of(CHANNEL_STATE, count), NOTHING, sealed, message)) {
        return false;
    }
    if (ahead >= 0) {
        cipher->window = ahead + 1 < WINDOW ? cipher->window << (ahead + 1) : 0;
        *next = count + 1;
    }
    cipher->window |= UINT64_C(1) << (*next - 1 - count);
    return true;
}

bool cipher_open(Cipher *cipher, Channel channel, Bytes packet, Buffer *message)
{
    if (channel == CHANNEL_STATE) {
        return open_unordered(cipher, packet, message);
    }
    const uint64_t nonce = nonce_of(channel, cipher->received[channel]);
    const bool genuine = noise_open(&cipher->receiving, nonce, NOTHING, packet, message);
    cipher->received[channel] += genuine;
    return genuine;
}
