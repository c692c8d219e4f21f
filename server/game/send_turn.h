/* Spreads the work that each member is due with their snapshots over the ticks.
 *
 * Members go in batches, which take turns from tick to tick. So a crowd loads every tick alike,
 * while a small game sends on one tick and rests on the next: that costs less, as the caches are
 * cold after each sleep, and what is coded for one receiver serves the others of its tick. */
#pragma once
#include "server/game/game_clock.h"

enum { MEMBERS_A_BATCH = 128 };

/* The members of one tick: those of every so many batches, and every so many of each. */
typedef struct SendTurn {
    uint32_t first_batch, batch_step;
    uint32_t first_member, member_step;
} SendTurn;

/* For what comes with every `snapshots`th snapshot, and rides in its datagram. That number must
 * divide MEMBERS_A_BATCH. */
static inline SendTurn send_turn_of(const GameClock *clock, uint32_t snapshots)
{
    const NetTick interval = clock->snapshot_interval;
    return (SendTurn){ (uint32_t)(clock->tick % interval), (uint32_t)interval,
                       (uint32_t)(clock->tick / interval % snapshots), snapshots };
}

/* Ids, in order and without end. */
static inline uint32_t send_turn_first(SendTurn turn)
{
    return turn.first_batch * MEMBERS_A_BATCH + turn.first_member;
}

static inline uint32_t send_turn_next(SendTurn turn, uint32_t id)
{
    const bool ends_batch = id % MEMBERS_A_BATCH + turn.member_step >= MEMBERS_A_BATCH;
    return id + turn.member_step + (ends_batch ? (turn.batch_step - 1) * MEMBERS_A_BATCH : 0);
}
