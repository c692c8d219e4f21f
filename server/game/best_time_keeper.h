/* What the game asks of whatever keeps its best times, and what comes back. Nothing here waits. */
#pragma once
#include "server/game/person.h"

/* Each board ranks people and programs apart. */
typedef enum { LEAGUE_PEOPLE, LEAGUE_AUTOMATED, LEAGUE_COUNT } League;

/* A finish that may be its player's best. */
typedef struct Claim {
    Addressee player;
    char name[NAME_BYTES];
    League league;
    int32_t ticks;
    bool is_best;  /* In the answer: the key had no time as good. */
    int64_t place; /* In the answer: from 1, if it is on the disk, and else 0. */
} Claim;

/* Finishes that one replay proves. It owns all that it points to. */
typedef struct ClaimBatch {
    Claim *claims; /* In the order in which they happened. */
    uint32_t count;
    Buffer evidence; /* A racer's run, or a co-op round's input log. Empty if it was let go. */

    /* In the answer. */
    const char *refusal;          /* For players: why best times were not kept, or NULL. */
    bool waits;                   /* That is only why they are not saved yet: more will follow. */
    char title[WORLD_NAME_BYTES]; /* Of their world, if they have had to wait. */
} ClaimBatch;

typedef struct RoundTerms {
    RoundId id;
    Mode mode;
    ProfileId movement; /* Never PROFILE_OF_WORLD. */
    uint32_t seat_count;
    int32_t time_limit;
    WorldLabel world;
} RoundTerms;

/* The top of one league. */
typedef struct Ranking {
    Leaders leaders;
    int64_t record; /* The number of the best time, or 0. */
    Buffer run;     /* Owned. Its inputs, in a race. */
} Ranking;

typedef struct BoardView {
    RoundId round;
    Ranking leagues[LEAGUE_COUNT];
} BoardView;

/* A racer's best on the board, for their own ghost. */
typedef struct OwnRun {
    Addressee player;
    League league;
    int32_t ticks; /* In the answer. */
    Buffer run;    /* The same. Owned, and empty if there is none. */
} OwnRun;

/* All are set, or none. */
typedef struct BestTimeRequests {
    void *context;
    /* What follows is about this round's board. `world` is packed, or empty for the last again. */
    void (*begin_round)(void *context, const RoundTerms *terms, Bytes world);
    /* Takes over what the batch owns, unless too much is waiting: then it returns false. */
    bool (*submit)(void *context, const ClaimBatch *batch);
    /* Each returns whether there is news, which the caller then owns. */
    bool (*take_answer)(void *context, ClaimBatch *batch);
    bool (*take_view)(void *context, BoardView *view);
    /* False if too much is waiting. Otherwise one answer follows, which the caller then owns. */
    bool (*ask_own_run)(void *context, const OwnRun *wanted);
    bool (*take_own_run)(void *context, OwnRun *answer);
} BestTimeRequests;

void claim_batch_free(ClaimBatch *batch);
void board_view_free(BoardView *view);
