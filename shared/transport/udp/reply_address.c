/* IP_PKTINFO tells which address a datagram was sent to, and names the source of one that we send.
 * ENet has no hook for either, so this file defines the two functions through which it reaches its
 * socket, and the dynamic linker prefers them to the library's own. For any socket but a server's
 * they do what those do. tests/net/test_reply_address.c fails if a build of ENet passes them by. */
#include "shared/transport/udp/reply_address.h"

#include <errno.h>
#include <netinet/in.h>
#include <stdalign.h>
#include <stddef.h>
#include <string.h>

typedef struct ControlMessage {
    alignas(struct cmsghdr) uint8_t bytes[CMSG_SPACE(sizeof(struct in_pktinfo))];
} ControlMessage;

/* `source` is in network byte order, or 0 to leave it to the system. */
static ssize_t send_from(ENetSocket socket, uint32_t source, const ENetAddress *to,
                         const ENetBuffer *buffers, size_t count)
{
    struct sockaddr_in name = { .sin_family = AF_INET,
                                .sin_port = htons(to->port),
                                .sin_addr.s_addr = to->host };
    ControlMessage control = { { 0 } };
    struct msghdr message = { .msg_name = &name,
                              .msg_namelen = sizeof name,
                              .msg_iov = (struct iovec *)buffers, /* ENet lays them out alike. */
                              .msg_iovlen = count };
    if (source != 0) {
        const struct in_pktinfo info = { .ipi_spec_dst.s_addr = source };
        const struct cmsghdr header = { .cmsg_len = CMSG_LEN(sizeof info),
                                        .cmsg_level = IPPROTO_IP,
                                        .cmsg_type = IP_PKTINFO };
        memcpy(control.bytes, &header, sizeof header);
        memcpy(control.bytes + CMSG_LEN(0), &info, sizeof info);
        message.msg_control = &control;
        message.msg_controllen = sizeof control;
    }
    return sendmsg(socket, &message, MSG_NOSIGNAL);
}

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
    const ssize_t size = send_from(socket, source_for(address, count), address, buffers, count);
    errno = 0;
    return size < 0 ? 0 : (int)size;
}

int enet_socket_receive(ENetSocket socket, ENetAddress *address, ENetBuffer *buffers, size_t count)
{
    struct sockaddr_in name = { 0 };
    ControlMessage control;
    struct msghdr message = { .msg_name = &name,
                              .msg_namelen = sizeof name,
                              .msg_iov = (struct iovec *)buffers,
                              .msg_iovlen = count,
                              .msg_control = &control,
                              .msg_controllen = sizeof control };
    const ssize_t size = recvmsg(socket, &message, 0);
    if (size < 0 || message.msg_flags & MSG_TRUNC) {
        return size < 0 && errno == EWOULDBLOCK ? 0 : -1;
    }
    *address = (ENetAddress){ name.sin_addr.s_addr, ntohs(name.sin_port) };
    /* Only a server's socket asks for this, and only ENet reads that, into its host. */
    if (message.msg_controllen > 0) {
        const ENetHost *host = (void *)((char *)address - offsetof(ENetHost, receivedAddress));
        struct in_pktinfo info;
        memcpy(&info, control.bytes + CMSG_LEN(0), sizeof info);
        udp_host_of(host)->called = info.ipi_spec_dst.s_addr; /* Our own, even for a broadcast. */
    }
    return (int)size;
}

void reply_address_start(UdpHost *udp)
{
    if (udp->host->address.host == ENET_HOST_ANY) {
        setsockopt(udp->host->socket, IPPROTO_IP, IP_PKTINFO, &(int){ 1 }, sizeof(int));
    }
}

void reply_address_send(const UdpHost *udp, Address to, Bytes datagram)
{
    const ENetAddress address = address_to_enet(to);
    const ENetBuffer buffer = { .data = (void *)datagram.data, .dataLength = datagram.size };
    send_from(udp->host->socket, udp->called, &address, &buffer, 1);
}
