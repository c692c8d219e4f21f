/* Who gets a slot on a server before joining, and for how long. One gate stands before all of a
 * server's doors, UDP and the WebSocket, so an address has one allowance however it comes. */
#pragma once
#include "shared/transport/address_limiter.h"
#include "shared/transport/transport.h"

enum {
    SPARE_SLOTS = 256, /* Shared by all who have not joined yet. */
    UNFINISHED_PER_ADDRESS = 16,
    JOIN_STEP_SECONDS = 8,
    ATTEMPT_BURST = 32, /* For one address; after that, two a second. */
    MAX_DOORS = 2,
};

/* A peer that holds a slot, and has not joined or has been closed. */
typedef struct Unfinished {
    uint32_t host;
    Nanos moved; /* When it last took a step toward joining, or was closed. */
} Unfinished;

/* A server's transport, as the gate sees it. */
typedef struct Door {
    Transport *transport;
    /* False if the slot is free, or its peer has joined. */
    bool (*find_unfinished)(const Transport *self, PeerId peer, Unfinished *found);
    /* Takes the slot away at once, with FAREWELL_BUSY. */
    void (*evict)(Transport *self, PeerId peer);
} Door;

typedef struct Gate {
    bool limit_loopback;
    Rate attempt_rate;
    uint32_t unfinished_per_address;
    AddressLimiter attempts;
    Door doors[MAX_DOORS];
    uint32_t door_count;
    Nanos next_sweep;
} Gate;

void gate_init(Gate *gate);
/* The limits for one address grow with `max_per_address`, so that all of those can join at once. */
void gate_limit(Gate *gate, bool limit_loopback, int32_t max_per_address);
/* The transport must last for as long as any of the gate's is polled. */
void gate_add_door(Gate *gate, Door door);

/* Counts an attempt to connect. False if the address has made too many. */
bool gate_allows_attempt(Gate *gate, uint32_t host, Nanos now);
/* If a newcomer would be one too many, evicts whoever has stood still the longest. */
void gate_make_room(const Gate *gate, uint32_t host);
/* Evicts those who are late with their next step. Call it on every poll. */
void gate_enforce_deadlines(Gate *gate, Nanos now);
