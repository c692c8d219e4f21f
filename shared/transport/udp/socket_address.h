/* Between our addresses and the system's. Only this folder includes this. */
#pragma once
#include <string.h>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <netdb.h>
#include <netinet/in.h>
#endif

#include "shared/transport/address.h"

static inline struct sockaddr_in address_to_socket(Address address)
{
    return (struct sockaddr_in){ .sin_family = AF_INET,
                                 .sin_port = htons(address.port),
                                 .sin_addr.s_addr = htonl(address.host) };
}

/* It must be of IPv4. */
static inline Address address_from_socket(const struct sockaddr *address)
{
    struct sockaddr_in ipv4;
    memcpy(&ipv4, address, sizeof ipv4);
    return (Address){ ntohl(ipv4.sin_addr.s_addr), ntohs(ipv4.sin_port) };
}
