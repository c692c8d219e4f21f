/* What players are told about one another, apart from where they are. */
#pragma once
#include "shared/protocol/appearance.h"
#include "shared/sim/player_limits.h"
#include "shared/sim/round.h"

/* A row of the scoreboard. */
typedef struct Standing {
    uint16_t id;
    char name[NAME_BYTES];
    Appearance appearance;
    Score score;
    uint8_t lives;
    uint16_t ping;   /* Milliseconds. */
    bool spectating; /* Such rows come last, unless they have a time. */
} Standing;

/* A run that is under way in a race. */
typedef struct Placing {
    uint16_t id;
    char name[NAME_BYTES];
    Appearance appearance;
    uint16_t place;       /* From 1. */
    uint16_t checkpoints; /* Reached on this run. */
    uint16_t treasures;
    bool finished;
    int32_t time; /* The run's clock at the latest of those, in ticks. */
} Placing;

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
