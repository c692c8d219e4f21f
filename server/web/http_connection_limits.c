#include "server/web/http_connection_limits.h"

#include <sys/socket.h>

#include "shared/base/memory.h"

static bool is_live(const HttpConnection *connection)
{
    return connection->used && connection->socket >= 0;
}

/* libmicrohttpd then finds it ended, and closes it. */
static void cut(HttpConnection *connection)
{
    shutdown(connection->socket, SHUT_RDWR);
    connection->socket = -1;
}

static HttpConnection *less_worthy(HttpConnection *one, HttpConnection *other)
{
    if (!one || one->answering != other->answering) {
        return one && !one->answering ? one : other;
    }
    return one->since <= other->since ? one : other;
}

bool http_connections_make_room(HttpConnections *connections, uint32_t host, bool limited)
{
    uint32_t count = 0;
    uint32_t neighbours = 0;
    HttpConnection *least = NULL;
    HttpConnection *least_neighbour = NULL;
    for (size_t i = 0; i < COUNT_OF(connections->all); i++) {
        HttpConnection *connection = &connections->all[i];
        if (!is_live(connection)) {
            continue;
        }
        count++;
        least = less_worthy(least, connection);
        if (limited && connection->host == host) {
            neighbours++;
            least_neighbour = less_worthy(least_neighbour, connection);
        }
    }
    const bool crowded = neighbours >= PAGE_CONNECTIONS_PER_ADDRESS;
    if (!crowded && count < MAX_PAGE_CONNECTIONS) {
        return false;
    }
    cut(crowded ? least_neighbour : least);
    return true;
}

HttpConnection *http_connections_add(HttpConnections *connections, int socket, uint32_t host,
                                     Nanos now)
{
    HttpConnection added = { .used = true, .socket = socket, .host = host, .since = now };
    for (size_t i = 0; i < COUNT_OF(connections->all); i++) {
        if (!connections->all[i].used) {
            connections->all[i] = added;
            return &connections->all[i];
        }
    }
    cut(&added);
    return NULL;
}

uint32_t http_connections_cut_late(HttpConnections *connections, Nanos now)
{
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(connections->all); i++) {
        HttpConnection *connection = &connections->all[i];
        const Nanos seconds = connection->answering ? ANSWER_READ_SECONDS : REQUEST_SECONDS;
        if (is_live(connection) && now - connection->since > seconds * SECOND) {
            cut(connection);
            count++;
        }
    }
    return count;
}
