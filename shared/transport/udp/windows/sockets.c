#include "shared/transport/udp/sockets.h"

#include <mswsock.h>
#include <stdalign.h>
#include <ws2tcpip.h>

#include "shared/platform/windows/system.h"
#include "shared/transport/udp/socket_address.h"

#ifndef SIO_UDP_NETRESET /* Older MinGW lacks it. */
#define SIO_UDP_NETRESET _WSAIOW(IOC_VENDOR, 15)
#endif

enum { MAX_BUFFERS = ENET_BUFFER_MAXIMUM };

typedef struct ControlMessage {
    WSACMSGHDR header;
    alignas(WSACMSGHDR) IN_PKTINFO info;
} ControlMessage;

static void switch_off(ENetSocket socket, DWORD behaviour)
{
    WSAIoctl(socket, behaviour, &(BOOL){ FALSE }, sizeof(BOOL), NULL, 0, &(DWORD){ 0 }, NULL, NULL);
}

void socket_prepare(ENetSocket socket)
{
    /* Or each datagram that finds its peer gone, or runs out of hops, makes a later read fail. */
    switch_off(socket, SIO_UDP_CONNRESET);
    switch_off(socket, SIO_UDP_NETRESET);
}

Error socket_failure(void)
{
    return system_error((DWORD)WSAGetLastError());
}

void socket_report_called(ENetSocket socket)
{
    setsockopt(socket, IPPROTO_IP, IP_PKTINFO, (const char *)&(DWORD){ 1 }, sizeof(DWORD));
}

/* ENet casts the one to the other, though their lengths differ in width. */
static DWORD convert(WSABUF out[MAX_BUFFERS], const ENetBuffer *buffers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        out[i] = (WSABUF){ (ULONG)buffers[i].dataLength, buffers[i].data };
    }
    return (DWORD)count;
}

/* Winsock gives this function out only through a socket. */
static bool receive_message(ENetSocket socket, WSAMSG *message, DWORD *size)
{
    GUID name = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG receive = NULL;
    return WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name,
                    (void *)&receive, sizeof receive, &(DWORD){ 0 }, NULL, NULL) == 0 &&
           receive(socket, message, size, NULL, NULL) == 0;
}

int socket_receive(ENetSocket socket, ENetAddress *from, uint32_t *called, ENetBuffer *buffers,
                   size_t count)
{
    struct sockaddr_in name = { 0 };
    ControlMessage control = { .header.cmsg_len = 0 };
    WSABUF parts[MAX_BUFFERS];
    WSAMSG message = { .name = (struct sockaddr *)&name,
                       .namelen = sizeof name,
                       .lpBuffers = parts,
                       .dwBufferCount = convert(parts, buffers, count),
                       .Control = { sizeof control, (char *)&control } };
    DWORD size = 0;
    if (!receive_message(socket, &message, &size)) {
        return WSAGetLastError() == WSAEWOULDBLOCK ? 0 : -1;
    }
    *from = (ENetAddress){ name.sin_addr.s_addr, ntohs(name.sin_port) };
    if (control.header.cmsg_type == IP_PKTINFO && !(message.dwFlags & MSG_BCAST)) {
        *called = control.info.ipi_addr.s_addr;
    }
    return size > 0 ? (int)size : -1;
}

int socket_send(ENetSocket socket, uint32_t source, const ENetAddress *to,
                const ENetBuffer *buffers, size_t count)
{
    struct sockaddr_in name = address_to_socket((Address){ ntohl(to->host), to->port });
    WSABUF parts[MAX_BUFFERS];
    const DWORD part_count = convert(parts, buffers, count);
    DWORD size = 0;
    if (source != 0) {
        ControlMessage control = { { sizeof control, IPPROTO_IP, IP_PKTINFO },
                                   { .ipi_addr.s_addr = source } };
        WSAMSG message = { .name = (struct sockaddr *)&name,
                           .namelen = sizeof name,
                           .lpBuffers = parts,
                           .dwBufferCount = part_count,
                           .Control = { sizeof control, (char *)&control } };
        if (WSASendMsg(socket, &message, 0, &size, NULL, NULL) == 0) {
            return (int)size;
        }
    }
    /* Windows refuses a source that is not on the interface by which its routes would send. */
    const int status = WSASendTo(socket, parts, part_count, &size, 0, (struct sockaddr *)&name,
                                 sizeof name, NULL, NULL);
    return status == 0 ? (int)size : -1;
}

void socket_send_all(ENetSocket socket, const Outgoing *all, size_t count)
{
    for (const Outgoing *one = all; one < all + count; one++) {
        const ENetBuffer buffer = { .data = (void *)one->datagram.data,
                                    .dataLength = one->datagram.size };
        socket_send(socket, one->source, &one->to, &buffer, 1);
    }
}

bool socket_is_readable(ENetSocket socket)
{
    uint32_t events = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(socket, &events, 0) == 0 && events & ENET_SOCKET_WAIT_RECEIVE;
}

Nanos socket_time_queued(ENetSocket socket)
{
    (void)socket;
    return 0;
}

uint32_t socket_drops(ENetSocket socket)
{
    (void)socket;
    return 0;
}
