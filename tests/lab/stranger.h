/* A bare ENet host on some 127.x address, which goes only as far into joining as it is told to. */
#pragma once
#include "shared/transport/udp/address_proof.h"
#include "shared/transport/udp/udp_host.h"

typedef struct Stranger {
    ENetHost *host;
    ENetAddress server;
    bool connected;
    bool gone;
    Farewell farewell;
} Stranger;

uint32_t stranger_host(uint32_t number);
/* `number` picks its address. The server must be on loopback. */
Stranger stranger_open(Address server, uint32_t number);
void stranger_close(Stranger *stranger);

void stranger_send(const Stranger *stranger, Bytes datagram);
/* The size of the next datagram, or 0 if there is none. */
size_t stranger_receive(const Stranger *stranger, uint8_t *out, size_t capacity);
void stranger_hello(const Stranger *stranger);
/* False if no challenge has come. */
bool stranger_read_cookie(const Stranger *stranger, uint32_t *cookie);
/* Sends ENet's connect, forgetting any earlier one. */
void stranger_connect(Stranger *stranger, uint32_t cookie);
/* Lets ENet read and answer. */
void stranger_service(Stranger *stranger);
void stranger_send_reliably(const Stranger *stranger, Bytes message);
