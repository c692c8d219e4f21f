#include "shared/transport/address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

bool address_resolve(const char *name, uint32_t *host, Error *error)
{
    const struct addrinfo hints = { .ai_family = AF_INET, .ai_socktype = SOCK_DGRAM };
    struct addrinfo *found = NULL;
    const int status = getaddrinfo(name, NULL, &hints, &found);
    if (status != 0) {
        return FAIL(error, "cannot find an IPv4 address for '%s': %s", name, gai_strerror(status));
    }
    struct sockaddr_in first;
    memcpy(&first, found->ai_addr, sizeof first);
    freeaddrinfo(found);
    *host = ntohl(first.sin_addr.s_addr);
    return true;
}

AddressText address_to_text(Address address)
{
    AddressText text;
    snprintf(text.text, sizeof text.text, "%u.%u.%u.%u:%u", address.host >> 24,
             address.host >> 16 & 0xFF, address.host >> 8 & 0xFF, address.host & 0xFF,
             address.port);
    return text;
}
