/* Each system's folder has interfaces_list. */
#include "shared/transport/udp/local_addresses.h"

#include "shared/protocol/protocol.h"
#include "shared/transport/udp/sockets.h"

uint16_t interfaces_free_port(void)
{
    const ENetSocket probe = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    uint16_t found = 0;
    for (int32_t i = 0; i < LOCAL_PORTS && found == 0; i++) {
        const ENetAddress any = { ENET_HOST_ANY, (uint16_t)(DEFAULT_PORT + i) };
        found = enet_socket_bind(probe, &any) == 0 ? any.port : 0;
    }
    enet_socket_destroy(probe);
    return found;
}
