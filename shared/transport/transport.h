/* Connections that carry whole messages. The server and the session know only this interface, so
 * the same code runs over ENet and in memory, and encryption is a transport that wraps another. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/protocol/channel.h"
#include "shared/protocol/farewell.h"
#include "shared/protocol/protocol.h"
#include "shared/transport/address.h"

/* A slot, below Transport.peer_count. A client's one peer is 0. */
typedef uint16_t PeerId;

/* An IP packet of 576 bytes, which every IPv4 host must take, less its headers and UDP's. */
enum { IP_OVERHEAD = 28, MIN_DATAGRAM_PAYLOAD = 576 - IP_OVERHEAD };

typedef enum { SIDE_CLIENT, SIDE_SERVER } Side;

typedef enum { PEER_CONNECTED, PEER_MESSAGE, PEER_GONE } PeerEventKind;

typedef struct PeerEvent {
    PeerEventKind kind;
    PeerId peer;
    Channel channel;
    Bytes message; /* Borrowed until the next poll. */
    Farewell farewell;
} PeerEvent;

/* Payload so far, modulo 2^32. */
typedef struct Traffic {
    uint32_t received;
    uint32_t sent;
    uint32_t datagrams_sent;
} Traffic;

typedef struct PeerInfo {
    Address address;
    int32_t round_trip; /* Milliseconds. Negative until a client's server has answered at all. */
    size_t room;        /* The largest message that CHANNEL_STATE takes. */
    size_t backlog;     /* Reliable bytes not yet acknowledged. */
    bool blocked; /* The peer holds all that it should behind a lost packet of CHANNEL_BULK. */
    bool stream;  /* A WebSocket: nothing is lost, but a lost packet holds back all after it. */
    const uint8_t *key; /* The peer's proven public key, on a secure transport. Borrowed. */
    /* 0, unless a client has found that its path drops large datagrams: then the largest that
     * passes. No connection can be had if that is less than MIN_DATAGRAM_PAYLOAD. */
    uint32_t path_limit;
    Traffic traffic; /* A client's, over all its connections. */
} PeerInfo;

/* Until a server's peer has joined, each step has a deadline, and when slots run short the peer
 * that has stood still the longest loses its own. */
typedef enum { STEP_TAKEN, STEP_JOINED } JoinStep;

typedef struct Transport Transport;

typedef struct TransportOps {
    /* Takes one event. False when there are no more for now. Never blocks. */
    bool (*poll)(Transport *self, Nanos now, PeerEvent *event);
    /* Copies the message. One for a peer that has gone is dropped. */
    void (*send)(Transport *self, PeerId peer, Channel channel, Bytes message);
    void (*flush)(Transport *self);
    /* Tells the peer why, if it can. No more events come from it, not even PEER_GONE. */
    void (*close)(Transport *self, PeerId peer, Farewell farewell);
    PeerInfo (*info)(const Transport *self, PeerId peer);
    /* For a server. */
    void (*advance)(Transport *self, PeerId peer, JoinStep step);
    /* For a client: drops any connection, and tries for a new one until told otherwise. */
    void (*connect)(Transport *self, Nanos now);
    void (*destroy)(Transport *self);
} TransportOps;

struct Transport {
    const TransportOps *ops;
    uint32_t peer_count;
    bool busy; /* Set by the owner while it is short of time, so that newcomers may wait. */
};

struct Message;

/* Encodes it, and sends it on its channel. `scratch` is any buffer that may be overwritten. */
void message_send(Transport *transport, PeerId peer, struct Message *message, Buffer *scratch);

static inline void transport_destroy(Transport *transport)
{
    if (transport) {
        transport->ops->destroy(transport);
    }
}
