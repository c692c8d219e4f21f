/* The system can tell which address a datagram was sent to, and lets us name the source of one that
 * we send. ENet has no hook for either, so this file defines the two functions through which it
 * reaches its socket. A dynamic linker prefers them to the library's own, which a static build must
 * rename. tests/net/test_reply_address.c fails if a build of ENet passes them by. */
#include "shared/transport/udp/reply_address.h"

#include <stddef.h>

#include "shared/transport/udp/sockets.h"

/* For a peer, ENet passes the address that is inside it, and a header and commands in separate
 * buffers. Any other caller must pass one buffer. */
static uint32_t source_for(const ENetAddress *address, size_t buffer_count)
{
    if (buffer_count < 2) {
        return 0;
    }
    const ENetPeer *peer = (const void *)((const char *)address - offsetof(ENetPeer, address));
    const UdpHost *udp = udp_host_of(peer->host);
    return udp ? udp->paths[peer->incomingPeerID].source : 0;
}

/* A failure counts as a loss on the way. ENet would end its pass at it, so that one address taken
 * off the machine would silence the players on the others too. */
int enet_socket_send(ENetSocket socket, const ENetAddress *address, const ENetBuffer *buffers,
                     size_t count)
{
    const int size = socket_send(socket, source_for(address, count), address, buffers, count);
    return size < 0 ? 0 : size;
}

int enet_socket_receive(ENetSocket socket, ENetAddress *address, ENetBuffer *buffers, size_t count)
{
    uint32_t called = 0;
    const int size = socket_receive(socket, address, &called, buffers, count);
    /* Only a server's socket reports this, and only ENet reads that, into its host. */
    if (called != 0) {
        const ENetHost *host = (void *)((char *)address - offsetof(ENetHost, receivedAddress));
        udp_host_of(host)->called = called;
    }
    return size;
}

void reply_address_start(UdpHost *udp)
{
    if (udp->host->address.host == ENET_HOST_ANY) {
        socket_report_called(udp->host->socket);
    }
}

void reply_address_send(const UdpHost *udp, Address to, Bytes datagram)
{
    const ENetAddress address = address_to_enet(to);
    const ENetBuffer buffer = { .data = (void *)datagram.data, .dataLength = datagram.size };
    socket_send(udp->host->socket, udp->called, &address, &buffer, 1);
}
