/* Congestion control for what one client is sent in bulk: worlds, ghosts and drafts.
 *
 * ENet has none to speak of: it fills its window, and sends again whatever a full queue has delayed
 * or dropped. Loss alone cannot tell a full link from a bad one, and delay does not show in a short
 * queue. So, like BBR, this measures how fast bytes arrive and sends at about that rate, with a try
 * at a higher one now and then. */
#pragma once
#include "shared/transport/transport.h"

enum {
    /* The window is the most that may be unacknowledged. The largest fits in a client's socket. */
    MIN_BULK_WINDOW = 1024,
    MAX_BULK_WINDOW = 160 * 1024,
    PACER_SAMPLES = 8,
};

/* What one stretch of sending showed of the link. */
typedef struct LinkSample {
    int32_t rate;       /* Bytes a second that were acknowledged. 0 if there is no sample. */
    int32_t round_trip; /* Milliseconds. */
} LinkSample;

/* All zero for a new connection. */
typedef struct Pacer {
    NetTick tick;    /* Of the last update. */
    int32_t backlog; /* Bytes, as then, and all that were sent since. */
    int32_t window;
    int32_t credit; /* Bytes that the pace allows. A message may overdraw it. */

    NetTick began;   /* The stretch that is being measured. */
    int64_t arrived; /* Bytes, in it. */
    bool refused;    /* A sender had to wait in it, so it shows all that the link can do. */

    LinkSample samples[PACER_SAMPLES]; /* The newest first. */
    uint32_t stale;                    /* Samples since the rate last rose. */
    bool started;                      /* It has found the link's limit once. */
} Pacer;

/* At most once a tick, and first on any tick on which there is something to send. */
void pacer_update(Pacer *pacer, NetTick tick, const PeerInfo *link);
/* Whether a message may go now. Ask only when there is one. */
bool pacer_allows(Pacer *pacer);
void pacer_spend(Pacer *pacer, size_t size);
