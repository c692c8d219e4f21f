#include "shared/transport/udp/local_addresses.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include "shared/protocol/protocol.h"
#include "shared/transport/udp/socket_address.h"

Interfaces interfaces_list(void)
{
    Interfaces list = { .own = { LOOPBACK }, .broadcast = { LOOPBACK } };
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) == 0) {
        const unsigned wanted = IFF_RUNNING | IFF_BROADCAST;
        for (const struct ifaddrs *at = all; at && list.count < MAX_INTERFACES; at = at->ifa_next) {
            if (at->ifa_addr && at->ifa_addr->sa_family == AF_INET &&
                (at->ifa_flags & wanted) == wanted) {
                const uint32_t own = address_from_socket(at->ifa_addr).host;
                list.own[list.count] = own;
                list.broadcast[list.count++] = own | ~address_from_socket(at->ifa_netmask).host;
            }
        }
        freeifaddrs(all);
    }
    list.count += list.count == 0;
    return list;
}

uint16_t interfaces_free_port(void)
{
    const int probe = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    uint16_t found = 0;
    for (int32_t i = 0; probe >= 0 && i < LOCAL_PORTS && found == 0; i++) {
        const uint16_t port = (uint16_t)(DEFAULT_PORT + i);
        const struct sockaddr_in any = address_to_socket((Address){ INADDR_ANY, port });
        found = bind(probe, (const struct sockaddr *)&any, sizeof any) == 0 ? port : 0;
    }
    close(probe);
    return found;
}
