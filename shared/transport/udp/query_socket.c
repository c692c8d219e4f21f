#include "shared/transport/udp/query_socket.h"

#include <linux/sockios.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/transport/udp/socket_address.h"

struct QuerySocket {
    int socket;
};

QuerySocket *query_socket_open(bool broadcasts)
{
    QuerySocket *query = memory_new(1, sizeof *query);
    query->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    setsockopt(query->socket, SOL_SOCKET, SO_BROADCAST, &(int){ broadcasts }, sizeof(int));
    return query;
}

void query_socket_close(QuerySocket *query)
{
    close(query->socket);
    free(query);
}

void query_socket_send(const QuerySocket *query, Address to, Bytes datagram)
{
    const struct sockaddr_in address = address_to_socket(to);
    sendto(query->socket, datagram.data, datagram.size, 0, (const struct sockaddr *)&address,
           sizeof address);
}

/* Of the last datagram. */
static Nanos time_queued(const QuerySocket *query)
{
    struct timeval arrived;
    struct timespec now;
    if (ioctl(query->socket, SIOCGSTAMP, &arrived) != 0 || !timespec_get(&now, TIME_UTC)) {
        return 0;
    }
    return (now.tv_sec - arrived.tv_sec) * SECOND + now.tv_nsec - arrived.tv_usec * 1000;
}

bool query_socket_receive(const QuerySocket *query, ReceivedDatagram *datagram)
{
    struct sockaddr_in from = { 0 };
    const ssize_t size = recvfrom(query->socket, datagram->data, sizeof datagram->data, 0,
                                  (struct sockaddr *)&from, &(socklen_t){ sizeof from });
    if (size < 0) {
        return false;
    }
    datagram->from = address_from_socket((const struct sockaddr *)&from);
    datagram->queued = time_queued(query);
    datagram->size = (size_t)size;
    return true;
}
