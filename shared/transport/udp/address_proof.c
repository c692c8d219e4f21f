#include "shared/transport/udp/address_proof.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "shared/protocol/protocol.h"

enum { PREFIX_BYTES = 8, WANTS_PADDING_AT = PREFIX_BYTES + 4 };

static_assert((int)WANTS_PADDING_AT < HELLO_BYTES, "a hello holds its fields");
static_assert(PREFIX_BYTES + 3 * 4 <= CHALLENGE_BYTES, "and so does a challenge");
static_assert(CHALLENGE_BYTES <= HELLO_BYTES, "no answer is longer than its question");

static const uint8_t HELLO[PREFIX_BYTES] = { 0xFF, 0xFF, 0xFF, 0xFF, 'b', 'l', 'u', '?' };
static const uint8_t CHALLENGE[PREFIX_BYTES] = { 0xFF, 0xFF, 0xFF, 0xFF, 'b', 'l', 'u', '!' };

void hello_write(uint32_t echo, uint8_t out[HELLO_BYTES])
{
    memset(out, 0, HELLO_BYTES);
    memcpy(out, HELLO, PREFIX_BYTES);
    store_u32(out + PREFIX_BYTES, echo);
}

void hello_write_padded(uint32_t echo, uint8_t *out, size_t size)
{
    memset(out, 0, size);
    hello_write(echo, out);
    out[WANTS_PADDING_AT] = 1;
}

size_t hello_answer_size(Bytes hello)
{
    const bool padded = hello.data[WANTS_PADDING_AT] == 1 && hello.size <= MAX_DATAGRAM_PAYLOAD;
    return padded ? hello.size : CHALLENGE_BYTES;
}

bool hello_read(Bytes datagram, uint32_t *echo)
{
    if (datagram.size < HELLO_BYTES || memcmp(datagram.data, HELLO, PREFIX_BYTES) != 0) {
        return false;
    }
    *echo = load_u32(datagram.data + PREFIX_BYTES);
    return true;
}

void challenge_write(Challenge challenge, uint8_t out[CHALLENGE_BYTES])
{
    memcpy(out, CHALLENGE, PREFIX_BYTES);
    store_u32(out + PREFIX_BYTES, challenge.echo);
    store_u32(out + PREFIX_BYTES + 4, challenge.version);
    store_u32(out + PREFIX_BYTES + 8, challenge.cookie);
}

bool challenge_read(Bytes datagram, Challenge *challenge)
{
    if (datagram.size < CHALLENGE_BYTES || memcmp(datagram.data, CHALLENGE, PREFIX_BYTES) != 0) {
        return false;
    }
    const uint8_t *fields = datagram.data + PREFIX_BYTES;
    *challenge = (Challenge){ load_u32(fields), load_u32(fields + 4), load_u32(fields + 8) };
    return true;
}

uint32_t cookie_make(const CookieKey *key, Address address, Nanos now)
{
    uint8_t facts[10];
    store_u32(facts, address.host);
    store_u32(facts + 4, (uint32_t)(now / (COOKIE_SECONDS * SECOND)));
    store_u16(facts + 8, address.port);
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, facts, sizeof facts, key->bytes);
    return load_u32(hash);
}

bool cookie_is_valid(const CookieKey *key, Address address, Nanos now, uint32_t cookie)
{
    return cookie == cookie_make(key, address, now) ||
           cookie == cookie_make(key, address, now - COOKIE_SECONDS * SECOND);
}
