/* A plain socket, from which a client asks servers what they are playing. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/protocol/protocol.h"
#include "shared/transport/address.h"

typedef struct QuerySocket QuerySocket;

typedef struct ReceivedDatagram {
    Address from;
    Nanos queued; /* How long it lay in the socket. */
    size_t size;
    uint8_t data[MAX_DATAGRAM_PAYLOAD];
} ReceivedDatagram;

/* If the system has no socket to give, nothing is sent and nothing comes. */
QuerySocket *query_socket_open(bool broadcasts);
void query_socket_close(QuerySocket *query);

void query_socket_send(const QuerySocket *query, Address to, Bytes datagram);
/* False if none is waiting. Never blocks. */
bool query_socket_receive(const QuerySocket *query, ReceivedDatagram *datagram);
