#include "shared/transport/udp/name_lookup.h"

#include "shared/transport/udp/socket_address.h"

bool address_resolve(const char *name, uint32_t *host, Error *error)
{
    const struct addrinfo hints = { .ai_family = AF_INET, .ai_socktype = SOCK_DGRAM };
    struct addrinfo *found = NULL;
    const int status = getaddrinfo(name, NULL, &hints, &found);
    if (status != 0) {
        return FAIL(error, "cannot find an IPv4 address for '%s': %s", name, gai_strerror(status));
    }
    *host = address_from_socket(found->ai_addr).host;
    freeaddrinfo(found);
    return true;
}
