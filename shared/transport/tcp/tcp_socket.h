/* TCP sockets that never block. Those that make one return -1, with errno set, if they cannot. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/transport/address.h"

/* A port of 0 is replaced with a free one. libmicrohttpd would not say why it could not listen. */
int tcp_listen(Address *address);
/* Begins to connect from our address `source`, or from any if that is 0. */
int tcp_connect(Address server, uint32_t source);
/* For a game's small, urgent messages. */
void tcp_tune(int socket);

/* Sends as much as the kernel takes, and removes that. False if the connection is lost. */
bool tcp_send(int socket, Buffer *output);
/* Reads at most `*size` bytes, and lowers that, perhaps to 0. False at the connection's end. */
bool tcp_receive(int socket, uint8_t *to, size_t *size);
/* The bytes that the kernel has taken and not yet put on the wire. */
size_t tcp_unsent(int socket);
