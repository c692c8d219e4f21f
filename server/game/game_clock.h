/* The server's time, which it sets and its parts read. */
#pragma once
#include "shared/protocol/protocol.h"

typedef struct GameClock {
    Nanos now;                 /* As the latest pass was told. */
    NetTick tick;              /* The last one run. */
    int32_t snapshot_interval; /* Ticks. See pacing.h. */
} GameClock;

/* The members whose turn it is, by id. */
typedef struct Turn {
    uint32_t first;
    uint32_t step;
} Turn;

/* For work that each member is due with every so many of their snapshots. Each tick has an equal
 * share of the members, and what is sent in a turn rides in a snapshot's datagram. */
static inline Turn game_clock_turn(const GameClock *clock, int32_t snapshots)
{
    const NetTick period = (NetTick)snapshots * clock->snapshot_interval;
    return (Turn){ (uint32_t)((period - clock->tick % period) % period), (uint32_t)period };
}
