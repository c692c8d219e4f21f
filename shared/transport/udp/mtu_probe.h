/* Finds the largest datagram that gets to the server and back, since some tunnels drop larger ones
 * without a word. It sends hellos of several sizes, each of which is answered at its own size.
 *
 * The first answer at full size settles it, so a good path costs no time. A smaller size is taken
 * only when small hellos were answered in so many rounds, and the full size in none, that loss
 * cannot be the reason. */
#pragma once
#include "shared/base/nanos.h"
#include "shared/transport/udp/address_proof.h"

enum { MAX_PROBE_SIZES = 8, PATH_CHECK_SECONDS = 5, IDLE_PATH_CHECK_SECONDS = 60 };

typedef struct MtuProbe {
    uint32_t echo;    /* For its hellos. Answers to an earlier probe prove nothing. */
    uint32_t ceiling; /* The full size. Sizes are UDP payload. */
    uint32_t passed;  /* The largest answer so far. */
    uint32_t rounds;
    uint32_t answered_rounds;
    bool answered; /* In this round. */
    bool routine;  /* The next round is one hello, as the full size is known to have passed. */
    bool wanted;   /* Set by the owner: large datagrams are in use, or something is held up. */
    Nanos next_round;
} MtuProbe;

typedef enum {
    PATH_UNKNOWN,
    PATH_CLEAR,  /* The full size passes. */
    PATH_NARROW, /* Only `passed` does. */
    PATH_CHOKED, /* Hellos pass, but nothing large enough to play with. */
} PathVerdict;

typedef struct MtuProbeRound {
    uint32_t sizes[MAX_PROBE_SIZES];
    uint32_t count;
} MtuProbeRound;

MtuProbe mtu_probe_begin(uint32_t ceiling, Nanos now);
/* For a connection: asks whether `size` still passes, in IDLE_PATH_CHECK_SECONDS, or from
 * PATH_CHECK_SECONDS on if it is `wanted`. */
MtuProbe mtu_probe_schedule(uint32_t size, Nanos now);
/* The hellos that are due, which is mostly none. */
MtuProbeRound mtu_probe_next(MtuProbe *probe, Nanos now);
void mtu_probe_hear(MtuProbe *probe, size_t size, Nanos now);
PathVerdict mtu_probe_verdict(const MtuProbe *probe);
