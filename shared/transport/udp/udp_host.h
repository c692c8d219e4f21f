/* What the ENet transports of server and client have in common. Of the product, only this
 * folder includes it. */
#pragma once
#include <enet/enet.h>

#include "shared/transport/udp/lone_packet_fast_path.h"

/* With more than its MTU less this, ENet quietly sends an unreliable packet reliably. */
enum { ENET_OVERHEAD = 28 };

/* What a reliable packet may take beyond two round trips, before it is sent again. */
enum { BACKOFF_SLACK_MS = 200 };

/* Packets that a client keeps behind a missing one. Past that it takes no more at all. */
enum { MAX_HELD_BY_CLIENT = 2048 };

/* Of UdpHost.credit, for what is no player's, so that a flood soon has only the usual time. */
enum { STRANGER_COST = 16 };

typedef struct UdpHost UdpHost;

/* Sees each datagram first, and returns whether to take it. */
typedef bool (*UdpFilter)(UdpHost *udp, Address from, Bytes datagram, bool lone);

/* How datagrams reach one peer. */
typedef struct PeerPath {
    uint32_t source; /* Our address that it called, in network byte order. 0 for any. */
    uint32_t mtu;    /* What the client has found to pass, both ways. */
} PeerPath;

/* The first member of either transport. */
struct UdpHost {
    Transport base;
    ENetHost *host;
    UdpFilter filter;
    uint32_t ping_ms; /* How old a measure of the round trip may get. */
    size_t *backlogs; /* For each peer. */
    PeerPath *paths;  /* For each peer. */
    uint32_t called;  /* On a server: the `source` for an answer to the datagram being filtered. */
    ENetPacket *packet; /* What the last event borrows, unless that was a lone one. */
    LoneQueue arrived;
    ENetEvent behind;  /* What ended the pass in which those arrived, until they are all taken. */
    LoneQueue leaving; /* Until the next flush. */
    Nanos now;
    Nanos next_backoff_check;
    Nanos read_until; /* On the real clock: when this round of polls must stop reading, or 0. */
    int32_t credit;   /* Until this is used up, it need not. */
    bool drained;
};

/* `address` may be NULL, for a client. On failure, socket_failure says why. */
bool udp_host_init(UdpHost *udp, const ENetAddress *address, uint32_t peer_count,
                   size_t max_message);
void udp_host_free(UdpHost *udp);
/* NULL for a host that udp_host_init did not make. */
UdpHost *udp_host_of(const ENetHost *host);

static inline bool udp_is_connected(const UdpHost *udp, PeerId peer)
{
    return udp->host->peers[peer].state == ENET_PEER_STATE_CONNECTED;
}

typedef enum { UDP_EVENT, UDP_READ, UDP_DONE } UdpResult;

/* Takes an event or, if none is waiting, reads the socket once. Call it until UDP_DONE. */
UdpResult udp_host_poll(UdpHost *udp, Nanos now, PeerEvent *event);
void udp_host_send(Transport *self, PeerId peer, Channel channel, Bytes message);
void udp_host_flush(Transport *self);
PeerInfo udp_host_info(const Transport *self, PeerId peer);

/* For the limit in docs/security.md. ENet's maximumWaitingData bounds the bytes that wait behind a
 * missing packet, but however low it is, one peer can leave 20,000 empty packets there: 3.5 MB. */
size_t udp_peer_commands_waiting(ENetPeer *peer);

ENetAddress address_to_enet(Address address);
Address address_from_enet(ENetAddress address);
