/* How far apart two clocks must be kept for things to arrive in time.
 *
 * Each sample is the offset that would just have been enough for one packet. The offset follows the
 * worst recent sample, so it covers jitter and loss as they come and go. Samples do not depend on
 * the offset that was in use, so there is no feedback loop to oscillate. It moves by running a
 * little fast or slow, which nobody notices, and jumps only when it is plainly wrong. */
#pragma once
#include "shared/protocol/protocol.h"

enum { CLOCK_SYNC_SAMPLES = 64 }; /* About two seconds of snapshots. */

/* All zero but the first two fields, to begin with. */
typedef struct ClockSync {
    Nanos margin; /* Kept on top of the worst sample. */
    /* For a stream, where each loss is a stall of a round trip or more. Stalls are too far apart
     * for the samples to span, and too costly to meet unprepared, so the worst is kept for longer.
     */
    bool long_memory;
    bool sparse;    /* Set while samples come half as often, so that half as many count. */
    Nanos peaks[2]; /* The worst of this period, and of the last. */
    Nanos offset;
    Nanos target;
    Nanos samples[CLOCK_SYNC_SAMPLES];
    uint64_t count;
} ClockSync;

void clock_sync_add(ClockSync *sync, Nanos sample);
/* Moves the offset toward its target. */
void clock_sync_advance(ClockSync *sync, Nanos elapsed);
