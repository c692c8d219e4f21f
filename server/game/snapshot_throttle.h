/* Chooses how often snapshots go out. They are most of a server's work, and the part that players
 * miss least, so one that is short of time sends fewer before it reads less or ticks late.
 *
 * It slows down as soon as the ticks are nearly full, and speeds up only when they have had room
 * for that for a while, with some to spare. So a steady load finds one pace and stays there. */
#pragma once
#include "shared/platform/log.h"
#include "shared/protocol/protocol.h"

enum {
    RATE_WINDOW_TICKS = TICKS_PER_SECOND / 5,
    /* Of the time. The first step down costs players little, so it is taken while there is still
     * room to catch up after a stall. The others are taken only to keep up: after two full windows
     * in a row, or one that has left the server more than a tick behind. */
    RATE_BUSY_PERCENT = 88,
    RATE_FULL_PERCENT = 98,
    RATE_BEHIND_PERCENT = 100 + 100 / RATE_WINDOW_TICKS,
    /* A faster pace must be expected to take no more than this: the full one, and any other. */
    RATE_EASY_PERCENT = 78,
    RATE_FITTING_PERCENT = 93,
    RATE_SENDING_PERCENT = 70, /* Of the work, at most, by the benchmark's profile. */
    /* To speed up, so many more windows must have had room than not. For the last step it doubles
     * whenever that proves wrong. */
    RATE_LEAST_PATIENCE = 5,
    RATE_MOST_PATIENCE = 32 * RATE_LEAST_PATIENCE,
    RATE_SETTLED_WINDOWS = 50, /* A pace that has lasted so long was not wrong. */
};

/* All zero is a server that sends at the full rate. */
typedef struct SnapshotThrottle {
    int32_t extra_ticks; /* Between two snapshots. */
    bool reported;       /* The log says that it sends less often. */
    int32_t ticks;       /* In this window, */
    Nanos work;          /* and what they took. */
    bool was_full;       /* The window before, at this pace. */
    int32_t roomy_windows;
    int32_t trial_windows; /* Left until the last speeding up counts as right. */
    int32_t relapses;      /* Each has doubled the patience. */
} SnapshotThrottle;

/* Call it after each tick, with the time that it took to read, step and send. */
void snapshot_throttle_note_tick(SnapshotThrottle *throttle, Nanos work, const Log *log);
/* For a server that has emptied, and so has stopped ticking. */
void snapshot_throttle_clear(SnapshotThrottle *throttle, const Log *log);

/* In ticks, from SNAPSHOT_INTERVAL to MAX_SNAPSHOT_INTERVAL. */
static inline int32_t snapshot_throttle_interval(const SnapshotThrottle *throttle)
{
    return SNAPSHOT_INTERVAL + throttle->extra_ticks;
}
