#include "shared/transport/udp/socket_address.h" /* First: the next needs Winsock's types. */

#include <iphlpapi.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/transport/udp/local_addresses.h"

enum { ADAPTERS_BYTES = 256 << 10, ADDRESS_WIDTH = 32 };

static void add_adapters(Interfaces *list, const IP_ADAPTER_ADDRESSES *adapter, bool with_gateway)
{
    for (; adapter; adapter = adapter->Next) {
        const bool wanted = adapter->OperStatus == IfOperStatusUp &&
                            adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
                            (adapter->FirstGatewayAddress != NULL) == with_gateway;
        for (const IP_ADAPTER_UNICAST_ADDRESS *at = adapter->FirstUnicastAddress;
             wanted && at && list->count < MAX_INTERFACES; at = at->Next) {
            if (at->OnLinkPrefixLength < ADDRESS_WIDTH) {
                const uint32_t own = address_from_socket(at->Address.lpSockaddr).host;
                list->own[list->count] = own;
                list->broadcast[list->count++] = own | UINT32_MAX >> at->OnLinkPrefixLength;
            }
        }
    }
}

Interfaces interfaces_list(void)
{
    Interfaces list = { .own = { LOOPBACK }, .broadcast = { LOOPBACK } };
    ULONG size = ADAPTERS_BYTES;
    IP_ADAPTER_ADDRESSES *all = memory_new(1, size);
    const ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER;
    if (GetAdaptersAddresses(AF_INET, flags, NULL, all, &size) == NO_ERROR) {
        /* Friends are told the first address, which must not be that of a virtual machines' net. */
        add_adapters(&list, all, true);
        add_adapters(&list, all, false);
    }
    free(all);
    list.count += list.count == 0;
    return list;
}
