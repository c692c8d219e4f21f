#include "shared/transport/udp/sockets.h"

#include <asm/socket.h>
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/sock_diag.h>
#include <linux/sockios.h>
#include <poll.h>
#include <stdalign.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>

void socket_prepare(ENetSocket socket)
{
    fcntl(socket, F_SETFD, FD_CLOEXEC);
}

Error socket_failure(void)
{
    Error error;
    error_set(&error, "%s",
              errno == EADDRINUSE ? "the port is already in use (--port chooses another)"
                                  : strerror(errno));
    return error;
}

void socket_report_called(ENetSocket socket)
{
    setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &(int){ 1 }, sizeof(int));
}

typedef struct ControlMessage {
    alignas(struct cmsghdr) uint8_t bytes[CMSG_SPACE(sizeof(struct in_pktinfo))];
} ControlMessage;

/* The kernel takes one buffer on the stack faster than ENet's three on the heap. */
static struct iovec gather(const ENetBuffer *buffers, size_t count,
                           uint8_t room[ENET_PROTOCOL_MAXIMUM_MTU])
{
    size_t size = 0;
    for (const ENetBuffer *part = buffers; part < buffers + count; part++) {
        assert(size + part->dataLength <= ENET_PROTOCOL_MAXIMUM_MTU);
        if (part->dataLength > 0) { /* An empty packet has no data. */
            memcpy(room + size, part->data, part->dataLength);
        }
        size += part->dataLength;
    }
    return (struct iovec){ room, size };
}

int socket_send(ENetSocket socket, uint32_t source, const ENetAddress *to,
                const ENetBuffer *buffers, size_t count)
{
    struct sockaddr_in name = { .sin_family = AF_INET,
                                .sin_port = htons(to->port),
                                .sin_addr.s_addr = to->host };
    uint8_t room[ENET_PROTOCOL_MAXIMUM_MTU];
    struct iovec whole = count == 1 ? (struct iovec){ buffers->data, buffers->dataLength }
                                    : gather(buffers, count, room);
    ControlMessage control = { { 0 } };
    struct msghdr message = {
        .msg_name = &name, .msg_namelen = sizeof name, .msg_iov = &whole, .msg_iovlen = 1
    };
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
    return (int)sendmsg(socket, &message, MSG_NOSIGNAL);
}

int socket_receive(ENetSocket socket, ENetAddress *from, uint32_t *called, ENetBuffer *buffers,
                   size_t count)
{
    struct sockaddr_in name = { 0 };
    ControlMessage control;
    struct msghdr message = { .msg_name = &name,
                              .msg_namelen = sizeof name,
                              .msg_iov = (struct iovec *)buffers, /* ENet lays them out alike. */
                              .msg_iovlen = count,
                              .msg_control = &control,
                              .msg_controllen = sizeof control };
    const ssize_t size = recvmsg(socket, &message, 0);
    if (size <= 0 || message.msg_flags & MSG_TRUNC) {
        return size < 0 && errno == EWOULDBLOCK ? 0 : -1;
    }
    *from = (ENetAddress){ name.sin_addr.s_addr, ntohs(name.sin_port) };
    if (message.msg_controllen > 0) {
        struct in_pktinfo info;
        memcpy(&info, control.bytes + CMSG_LEN(0), sizeof info);
        *called = info.ipi_spec_dst.s_addr; /* Our own, even for a broadcast. */
    }
    return (int)size;
}

bool socket_is_readable(ENetSocket socket)
{
    return poll(&(struct pollfd){ socket, POLLIN, 0 }, 1, 0) > 0;
}

Nanos socket_time_queued(ENetSocket socket)
{
    struct timeval arrived;
    struct timespec now;
    if (ioctl(socket, SIOCGSTAMP, &arrived) != 0 || !timespec_get(&now, TIME_UTC)) {
        return 0;
    }
    return (now.tv_sec - arrived.tv_sec) * SECOND + now.tv_nsec - arrived.tv_usec * 1000;
}

uint32_t socket_drops(ENetSocket socket)
{
    uint32_t kernel[SK_MEMINFO_VARS] = { 0 };
    socklen_t size = sizeof kernel;
    getsockopt(socket, SOL_SOCKET, SO_MEMINFO, kernel, &size);
    return kernel[SK_MEMINFO_DROPS];
}
