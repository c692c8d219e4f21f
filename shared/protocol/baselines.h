/* Which tick each of a few places holds, for an end that keeps what a later delta may refer to.
 *
 * The first place that is free is always the one taken. On a good link that is one of two or three,
 * which stay in the cache as a ring of them all would not. */
#pragma once
#include "shared/protocol/protocol.h"

enum { NO_BASELINE = SNAPSHOT_HISTORY };

/* All zero is empty. */
typedef struct BaselineIndex {
    NetTick ticks[SNAPSHOT_HISTORY];
} BaselineIndex;

/* The place that holds a tick, or NO_BASELINE. */
static inline uint32_t baselines_find(const BaselineIndex *index, NetTick tick)
{
    uint32_t place = tick > 0 ? 0 : NO_BASELINE;
    while (place < NO_BASELINE && index->ticks[place] != tick) {
        place++;
    }
    return place;
}

/* One of the first `count` places for `tick`, given that nothing before `baseline` will be referred
 * to again. If none is free it is that of the oldest. A client has no more of them than the server
 * sent, so it never gives one up before the server does. */
static inline uint32_t baselines_free_place(const BaselineIndex *index, uint32_t count,
                                            NetTick tick, NetTick baseline)
{
    uint32_t oldest = 0;
    for (uint32_t place = 0; place < count; place++) {
        const NetTick held = index->ticks[place];
        if (held == 0 || held < baseline || held <= tick - BASELINE_TICKS) {
            return place;
        }
        oldest = held < index->ticks[oldest] ? place : oldest;
    }
    return oldest;
}
