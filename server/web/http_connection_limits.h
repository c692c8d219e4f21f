/* Which HTTP connections may stay. libmicrohttpd ends only those that are wholly silent, and when
 * it is full it turns away newcomers, so a few who trickle bytes could keep everyone out. */
#pragma once
#include <stdbool.h>

#include "shared/base/nanos.h"

enum {
    MAX_PAGE_CONNECTIONS = 384,
    PAGE_CONNECTIONS_PER_ADDRESS = 64,
    REQUEST_SECONDS = 10,      /* For a whole request, from connecting or the last answer. */
    ANSWER_READ_SECONDS = 300, /* To read a whole answer. */
};

typedef struct HttpConnection {
    bool used;
    bool answering;
    int socket; /* Borrowed. */
    uint32_t host;
    Nanos since; /* When it began to wait, or to be answered. */
} HttpConnection;

/* Those that were cut take room until libmicrohttpd has closed them. */
enum { MAX_PAGE_SOCKETS = MAX_PAGE_CONNECTIONS + 32 };

/* All zero is an empty one. */
typedef struct HttpConnections {
    HttpConnection all[MAX_PAGE_SOCKETS];
} HttpConnections;

/* If it is one too many, in all or for a `limited` host, cuts another: one that is not being
 * answered if it can, and the oldest of those. Returns whether it did. */
bool http_connections_make_room(HttpConnections *connections, uint32_t host, bool limited);
/* NULL, with the socket cut, if there is no room. Clear `used` when the socket is closed. */
HttpConnection *http_connections_add(HttpConnections *connections, int socket, uint32_t host,
                                     Nanos now);
/* Cuts those that are past their deadline, and returns how many. */
uint32_t http_connections_cut_late(HttpConnections *connections, Nanos now);
