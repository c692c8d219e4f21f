#include "client/connect/dial.h"
#include "shared/transport/address_text.h"
#include "shared/transport/udp/name_lookup.h"
#include "shared/transport/udp/udp_client.h"

Transport *dial(const char *address, LinkFaults faults, Error *error)
{
    HostAndPort where;
    UdpClientConfig config = { .faults = faults };
    if (!address_split(address, &where, error) ||
        !address_resolve(where.host, &config.server.host, error)) {
        return NULL;
    }
    config.server.port = where.port;
    return udp_client_create(&config, error);
}
