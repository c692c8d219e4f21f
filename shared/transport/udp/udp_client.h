/* A client's ENet transport. */
#pragma once
#include "shared/transport/bad_link.h"
#include "shared/transport/transport.h"

typedef struct UdpClientConfig {
    Address server;
    LinkFaults faults; /* To be added to those of the real network. */
    uint32_t mtu;      /* The largest datagram to try, if less than MAX_DATAGRAM_PAYLOAD. Else 0. */
} UdpClientConfig;

/* Sends nothing until it is told to connect. Returns NULL if no socket is to be had. */
Transport *udp_client_create(const UdpClientConfig *config, Error *error);
