/* IPv4 addresses: ENet knows no others. */
#pragma once
#include <stdint.h>

#include "shared/base/error.h"

enum { LOOPBACK = 0x7F000001 };

/* In host byte order. */
typedef struct Address {
    uint32_t host;
    uint16_t port;
} Address;

typedef struct AddressText {
    char text[24];
} AddressText;

/* HOST[:PORT], with the game's port by default, split but not yet looked up. */
typedef struct HostAndPort {
    char host[256];
    uint16_t port;
} HostAndPort;

bool address_split(const char *text, HostAndPort *parts, Error *error);
/* Looks up a name, which may block, or reads a dotted address. */
bool address_resolve(const char *name, uint32_t *host, Error *error);
AddressText address_to_text(Address address);

static inline bool address_is_loopback(uint32_t host)
{
    return host >> 24 == 127;
}
