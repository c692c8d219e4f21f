#include <ifaddrs.h>
#include <net/if.h>

#include "shared/transport/udp/local_addresses.h"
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
