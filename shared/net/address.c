#include "shared/net/address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/number.h"
#include "shared/net/protocol.h"

bool address_split(const char *text, HostAndPort *parts, Error *error)
{
    const char *colon = strchr(text, ':');
    const size_t size = colon ? (size_t)(colon - text) : strlen(text);
    if (colon && strchr(colon + 1, ':')) {
        return FAIL(error, "'%.80s' looks like IPv6, and only IPv4 is supported", text);
    }
    if (size == 0 || size >= sizeof parts->host || strcspn(text, " \t\r\n#") < size) {
        return FAIL(error, "'%.80s' is not an address: write HOST or HOST:PORT", text);
    }
    snprintf(parts->host, sizeof parts->host, "%.*s", (int)size, text);
    int32_t port = DEFAULT_PORT;
    const bool good =
        !colon ||
        number_parse(colon + 1, (NumberRule){ "the port", 1, UINT16_MAX, 1 }, &port, error);
    parts->port = (uint16_t)port;
    return good;
}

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
