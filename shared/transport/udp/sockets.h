/* What ENet's sockets do not offer, and each system does in its own way: see linux/ and windows/.
 * Only this folder includes this. ENet's header brings in the system's for sockets. */
#pragma once
#include <enet/enet.h>

#include "shared/base/bytes.h"
#include "shared/base/nanos.h"
#include "shared/transport/address.h"

/* For each new socket: no other program inherits it, and no peer that vanishes fails its reads. */
void socket_prepare(ENetSocket socket);
/* Why a socket could not be opened or bound just now. */
Error socket_failure(void);

/* From now on socket_receive tells which address a datagram was sent to. */
void socket_report_called(ENetSocket socket);
/* Returns the size, 0 if nothing is waiting, or -1 for an error or a datagram that is empty or
 * too large. `called` is one of our addresses in network byte order, or 0 if that is not known. */
int socket_receive(ENetSocket socket, ENetAddress *from, uint32_t *called, ENetBuffer *buffers,
                   size_t count);
/* Returns the size, or -1. `source` is as `called`, and 0 leaves it to the system. Several
 * buffers must be one of ENet's datagrams, and so within its largest MTU. */
int socket_send(ENetSocket socket, uint32_t source, const ENetAddress *to,
                const ENetBuffer *buffers, size_t count);

enum { MAX_SENT_AT_ONCE = 64 };

typedef struct Outgoing {
    uint32_t source;
    ENetAddress to;
    Bytes datagram;
} Outgoing;

/* With as few calls to the system as it allows. One that cannot be sent is lost. */
void socket_send_all(ENetSocket socket, const Outgoing *all, size_t count);

/* Whether a datagram is waiting. */
bool socket_is_readable(ENetSocket socket);
/* How long the last datagram lay in it. 0 if the system does not say. */
Nanos socket_time_queued(ENetSocket socket);
/* The datagrams that it has had no room for. 0 if the system does not say. */
uint32_t socket_drops(ENetSocket socket);
