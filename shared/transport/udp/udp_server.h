/* A server's ENet transport, and the filter in front of it, which asks the gate. */
#pragma once
#include "shared/transport/gate.h"
#include "shared/transport/udp/query_responder.h"

enum { MAX_COMMANDS_OUT_OF_ORDER = 256 };

typedef struct UdpServerConfig {
    Address address; /* Port 0 picks a free one. */
    uint32_t max_players;
    bool limit_loopback;     /* Whether the limits for one address hold for 127.x too. */
    int32_t max_per_address; /* For gate_limit. */
} UdpServerConfig;

/* Why a datagram went no further than the gate. */
typedef enum {
    DROP_BUFFER_FULL, /* The kernel's doing. */
    DROP_JUNK,
    DROP_UNPROVEN, /* A connect without a good cookie. */
    DROP_CONNECT_LIMIT,
    DROP_QUERY_LIMIT,
    DROP_REASON_COUNT,
} DropReason;

/* Since the start. Bytes are UDP payload. */
typedef struct UdpTraffic {
    uint64_t bytes_in;
    uint64_t bytes_out;
    uint64_t dropped[DROP_REASON_COUNT];
} UdpTraffic;

/* Returns NULL if it cannot listen there. */
Transport *udp_server_create(const UdpServerConfig *config, Error *error);

/* These take only what udp_server_create returned. */
Address udp_server_address(const Transport *transport);
/* Owned by the transport. Another may be added to it as a second door. */
Gate *udp_server_gate(Transport *transport);
/* Until this is called, queries are junk. */
void udp_server_answer_queries(Transport *transport, QuerySource source);
/* ENet counts in 32 bits, so this must be called at least once for every 4 GiB. */
UdpTraffic udp_server_traffic(Transport *transport);
/* To wait on. */
int udp_server_socket(const Transport *transport);
/* While there are any, there are timers to run even if no packet comes. */
uint32_t udp_server_slots_in_use(const Transport *transport);
/* The bytes that the kernel holds for the socket between two ticks. */
int32_t udp_server_buffer_size(const Transport *transport);
