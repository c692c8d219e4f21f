/* One direction of a bad network, seeded: for --net-sim, and for tests in simulated time. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"
#include "shared/base/nanos.h"
#include "shared/base/random.h"

typedef struct LinkFaults {
    int32_t round_trip; /* Milliseconds: half of it each way. */
    int32_t jitter;     /* Milliseconds, more or less, each way. It reorders too. */
    int32_t loss;       /* Tenths of a percent, each way. */
    int32_t repeats;    /* The same, of datagrams that arrive twice. */
    uint64_t seed;
} LinkFaults;

/* Reads ROUND_TRIP_MS[,JITTER_MS[,LOSS_PERCENT[,REPEAT_PERCENT]]]. */
bool link_faults_parse(const char *text, LinkFaults *faults, Error *error);
bool link_has_faults(const LinkFaults *faults);

/* Where a link is slowest. */
typedef struct Bottleneck {
    int32_t kilobits; /* A second, with the headers of IP and UDP. 0 for no limit. */
    int32_t queue;    /* Milliseconds that a datagram may wait for its turn, or it is dropped. */
} Bottleneck;

typedef struct Parcel {
    struct Parcel *next;
    Nanos due;
    uint32_t tag; /* The sender's to use. */
    size_t size;
    uint8_t data[];
} Parcel;

/* All zero is a perfect, empty link. */
typedef struct BadLink {
    LinkFaults faults;
    size_t largest; /* If not 0, larger datagrams are dropped. */
    Bottleneck bottleneck;
    Random random;
    Parcel *parcels; /* Soonest first. */
    uint32_t count;
    Nanos busy_until; /* With those in its queue. */
    uint64_t offered; /* Bytes so far, with their headers, whether or not they got through. */
} BadLink;

/* Like a router, it drops what comes when it is full. */
void bad_link_send(BadLink *link, Nanos now, uint32_t tag, Bytes datagram);
/* The next parcel that is due, for the caller to free, or NULL. */
Parcel *bad_link_receive(BadLink *link, Nanos now);
void bad_link_clear(BadLink *link);

/* The parts of bad_link_send, to build a reliable channel from. */
bool bad_link_loses(BadLink *link);
Nanos bad_link_delay(BadLink *link);
void bad_link_deliver_at(BadLink *link, Nanos due, uint32_t tag, Bytes datagram);
