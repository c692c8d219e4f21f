#include "shared/transport/udp/query_socket.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/transport/udp/sockets.h"
#include "shared/transport/udp/udp_host.h"

struct QuerySocket {
    ENetSocket socket;
};

QuerySocket *query_socket_open(bool broadcasts)
{
    QuerySocket *query = memory_new(1, sizeof *query);
    query->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    socket_prepare(query->socket);
    enet_socket_set_option(query->socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(query->socket, ENET_SOCKOPT_BROADCAST, broadcasts);
    return query;
}

void query_socket_close(QuerySocket *query)
{
    enet_socket_destroy(query->socket);
    free(query);
}

void query_socket_send(const QuerySocket *query, Address to, Bytes datagram)
{
    const ENetAddress address = address_to_enet(to);
    const ENetBuffer buffer = { .data = (void *)datagram.data, .dataLength = datagram.size };
    socket_send(query->socket, 0, &address, &buffer, 1);
}

bool query_socket_receive(const QuerySocket *query, ReceivedDatagram *datagram)
{
    if (!socket_is_readable(query->socket)) {
        return false;
    }
    ENetAddress from = { 0 };
    ENetBuffer buffer = { .data = datagram->data, .dataLength = sizeof datagram->data };
    const int size = socket_receive(query->socket, &from, &(uint32_t){ 0 }, &buffer, 1);
    datagram->from = address_from_enet(from);
    datagram->queued = socket_time_queued(query->socket);
    datagram->size = size > 0 ? (size_t)size : 0;
    return true;
}
