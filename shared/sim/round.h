/* One round for everyone in it: countdown, play and results, by the rules of its mode. */
#pragma once
#include "shared/sim/step.h"

enum {
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    LATE_ENTRY_TICKS = TICKS_PER_SECOND, /* Long enough for a client to hear when it starts. */
    IDLE_TICKS = 60 * TICKS_PER_SECOND,
    COOP_TIME_LIMIT = 20 * 60 * TICKS_PER_SECOND,
    RACE_TIME_LIMIT = 10 * 60 * TICKS_PER_SECOND,
};

typedef enum {
    ROUND_WAITING, /* For a first player. The clock stands still. */
    ROUND_COUNTDOWN,
    ROUND_PLAY,
    ROUND_RESULTS,
    ROUND_OVER,
    ROUND_PHASE_COUNT,
} RoundPhase;

typedef enum {
    OUTCOME_UNDECIDED,
    OUTCOME_FINISHED,
    OUTCOME_TIME_UP,
    OUTCOME_ALL_OUT, /* Only by rules without `regroup`. */
    OUTCOME_COUNT,
} Outcome;

typedef struct Score {
    int32_t best_time; /* Ticks, or 0 for no finish. */
    int32_t treasures; /* Picked up by this player: in the round, or in a racer's best run. */
    int32_t deaths;
} Score;

typedef struct Seat {
    bool taken;
    bool kept; /* Not taken just now, but its player may return. */
    Player player;
    Input input;   /* For the next round_step. */
    Events events; /* From the last. */
    Progress own;  /* In a race. */
    Score score;
    int32_t given_up; /* Lives lost to the respawn button, which replays leave out of `score`. */
    int32_t idle;     /* Ticks since the last input that was not neutral. */
} Seat;

typedef struct Round {
    Stage stage;
    RoundPhase phase;
    Outcome outcome;
    int32_t clock; /* Negative in the countdown. In co-op, every player's clock too. */
    int32_t ends;  /* The clock at which play, or else the results, will end. */

    /* In co-op. */
    Progress team;
    int32_t all_outs;    /* How often everyone has been out at once. */
    int32_t deaths;      /* Everyone's, with lives given up, and with those who have left. */
    int32_t finish_time; /* The first player's, or 0. */

    Seat *seats;
    uint32_t seat_count;
    Player **present; /* Scratch space for the steps that take in everyone. */
} Round;

/* Does all of the round's allocation. A `time_limit` of 0 ticks means the mode's own. */
void round_init(Round *round, const Stage *stage, uint32_t seat_count, int32_t time_limit);
void round_free(Round *round);

void round_enter(Round *round, uint32_t index);
void round_leave(Round *round, uint32_t seat);
/* Leaves for now: the player is not stepped, but is still part of the team. */
void round_suspend(Round *round, uint32_t seat);
/* Takes a seat again as it was left, after a short countdown. */
void round_return(Round *round, uint32_t index);
/* Makes a player count again who has given no input, as when they speak. */
void round_wake(Round *round, uint32_t seat);
/* Of someone who stops playing, what the team would be short of: dynamite, and a boost's offer. */
void round_take_back(Round *round, Seat *seat);

/* One tick for everyone, in seat order, which settles who gets what two reach at once. */
void round_step(Round *round);

/* Whether its times may be best times. */
static inline bool round_counts(const Round *round)
{
    return round->all_outs == 0;
}

/* The progress that a seat plays in. */
const Progress *round_progress(const Round *round, uint32_t seat);
/* As players are shown it: a life that was given up is a death like any other. */
Score seat_score(const Seat *seat);
/* Idle players count neither toward "everyone" nor in votes. */
bool seat_counts(const Seat *seat);
