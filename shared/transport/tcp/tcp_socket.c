#include "shared/transport/tcp/tcp_socket.h"

#include <errno.h>
#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "shared/transport/udp/socket_address.h"

enum {
    MAX_UNSENT_BYTES = 16 * 1024, /* The rest waits with us, where it can be seen and bounded. */
    MAX_STALL_MS = 20000,         /* Of data that is not acknowledged, or has no room to go. */
};

static void set_option(int socket, int level, int name, int value)
{
    setsockopt(socket, level, name, &value, sizeof value);
}

static int give_up(int socket)
{
    const int cause = errno;
    close(socket);
    errno = cause;
    return -1;
}

static int open_at(Address address, bool reuse)
{
    const int file = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (file < 0) {
        return -1;
    }
    set_option(file, SOL_SOCKET, SO_REUSEADDR, reuse);
    const struct sockaddr_in local = address_to_socket(address);
    return bind(file, (const struct sockaddr *)&local, sizeof local) == 0 ? file : give_up(file);
}

int tcp_listen(Address *address)
{
    /* Reused, so that a restart need not wait for old connections to be forgotten. */
    const int file = open_at(*address, true);
    struct sockaddr_in local;
    socklen_t size = sizeof local;
    if (file < 0) {
        return -1;
    }
    if (listen(file, SOMAXCONN) != 0 || getsockname(file, (struct sockaddr *)&local, &size) != 0) {
        return give_up(file);
    }
    *address = address_from_socket((struct sockaddr *)&local);
    return file;
}

int tcp_connect(Address server, uint32_t source)
{
    const int file = open_at((Address){ source, 0 }, false);
    const struct sockaddr_in remote = address_to_socket(server);
    if (file >= 0 && connect(file, (const struct sockaddr *)&remote, sizeof remote) != 0 &&
        errno != EINPROGRESS) {
        return give_up(file);
    }
    return file;
}

void tcp_tune(int socket)
{
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MAX_UNSENT_BYTES);
    set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, MAX_STALL_MS);
}

static bool may_try_again(void)
{
    return errno == EAGAIN || errno == EINTR;
}

bool tcp_send(int socket, Buffer *output)
{
    if (output->size == 0) {
        return true;
    }
    const ssize_t sent = send(socket, output->data, output->size, MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0) {
        return may_try_again();
    }
    output->size -= (size_t)sent;
    memmove(output->data, output->data + sent, output->size);
    return true;
}

bool tcp_receive(int socket, uint8_t *to, size_t *size)
{
    const ssize_t received = recv(socket, to, *size, MSG_DONTWAIT);
    *size = received > 0 ? (size_t)received : 0;
    return received > 0 || (received < 0 && may_try_again());
}

size_t tcp_unsent(int socket)
{
    int size = 0;
    ioctl(socket, SIOCOUTQNSD, &size);
    return (size_t)size;
}
