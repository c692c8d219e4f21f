/* IPv4 addresses: ENet knows no others. */
#pragma once
#include <stdint.h>

#include "shared/transport/address_text.h"

enum { LOOPBACK = 0x7F000001 };

/* In host byte order. */
typedef struct Address {
    uint32_t host;
    uint16_t port;
} Address;

typedef struct AddressText {
    char text[24];
} AddressText;

typedef struct LinkText {
    char text[32];
} LinkText;

AddressText address_to_text(Address address);
/* Of the page that is served there. */
LinkText address_to_link(Address address);

static inline bool address_is_loopback(uint32_t host)
{
    return host >> 24 == 127;
}
