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
static Bytes gather(const ENetBuffer *buffers, size_t count,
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
    return (Bytes){ room, size };
}

/* What a msghdr points to. */
typedef struct MessageParts {
    struct sockaddr_in name;
    struct iovec data;
    ControlMessage control;
} MessageParts;

static struct msghdr message_of(const Outgoing *outgoing, MessageParts *parts)
{
    parts->name = (struct sockaddr_in){ .sin_family = AF_INET,
                                        .sin_port = htons(outgoing->to.port),
                                        .sin_addr.s_addr = outgoing->to.host };
    parts->data = (struct iovec){ (void *)outgoing->datagram.data, outgoing->datagram.size };
    struct msghdr message = { .msg_name = &parts->name,
                              .msg_namelen = sizeof parts->name,
                              .msg_iov = &parts->data,
                              .msg_iovlen = 1 };
    if (outgoing->source != 0) {
        const struct in_pktinfo info = { .ipi_spec_dst.s_addr = outgoing->source };
        const struct cmsghdr header = { .cmsg_len = CMSG_LEN(sizeof info),
                                        .cmsg_level = IPPROTO_IP,
                                        .cmsg_type = IP_PKTINFO };
        parts->control = (ControlMessage){ { 0 } };
        memcpy(parts->control.bytes, &header, sizeof header);
        memcpy(parts->control.bytes + CMSG_LEN(0), &info, sizeof info);
        message.msg_control = &parts->control;
        message.msg_controllen = sizeof parts->control;
    }
    return message;
}

int socket_send(ENetSocket socket, uint32_t source, const ENetAddress *to,
                const ENetBuffer *buffers, size_t count)
{
    uint8_t room[ENET_PROTOCOL_MAXIMUM_MTU];
    const Outgoing outgoing = { source, *to,
                                count == 1 ? (Bytes){ buffers->data, buffers->dataLength }
                                           : gather(buffers, count, room) };
    MessageParts parts;
    const struct msghdr message = message_of(&outgoing, &parts);
    return (int)sendmsg(socket, &message, MSG_NOSIGNAL);
}

void socket_send_all(ENetSocket socket, const Outgoing *all, size_t count)
{
    assert(count <= MAX_SENT_AT_ONCE);
    MessageParts parts[MAX_SENT_AT_ONCE];
    struct mmsghdr messages[MAX_SENT_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        messages[i].msg_hdr = message_of(&all[i], &parts[i]);
    }
    /* It stops at the first that fails, which is passed over. */
    for (size_t next = 0; next < count; next++) {
        const int sent = sendmmsg(socket, messages + next, (unsigned)(count - next), MSG_NOSIGNAL);
        next += sent > 0 ? (size_t)sent : 0;
    }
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
