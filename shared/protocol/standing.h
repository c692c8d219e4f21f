/* What players are told about one another, apart from where they are. */
#pragma once
#include "shared/sim/player_limits.h"
#include "shared/sim/round.h"

/* A row of the scoreboard. */
typedef struct Standing {
    uint16_t id;
    char name[NAME_BYTES];
    Score score;
    uint8_t lives;
    uint16_t ping; /* Milliseconds. */
} Standing;

/* Finishers first, by time; then by treasures, and by fewest deaths. */
static inline bool score_ranks_above(const Score *a, const Score *b)
{
    if (a->best_time != b->best_time) {
        return b->best_time == 0 || (a->best_time != 0 && a->best_time < b->best_time);
    }
    return a->treasures != b->treasures ? a->treasures > b->treasures : a->deaths < b->deaths;
}

/* A row of the leaderboard: a best time on this world, in this mode, with this movement. */
typedef struct Leader {
    char name[NAME_BYTES];
    int32_t time; /* Ticks. */
} Leader;
