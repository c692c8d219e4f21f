/* The best state of each kind that has been seen, and which to play on from next. */
#pragma once
#include "shared/base/random.h"
#include "shared/solver/common/heap.h"
#include "shared/solver/explorer/goal_flood.h"
#include "shared/solver/explorer/prizes.h"

/* Each puts first what has been tried and seen least. */
typedef enum {
    QUEUE_ALL,
    QUEUE_RICHEST, /* Only states that are worth as much as any. */
    QUEUE_NEAREST, /* The same, with a preference for those near something that they lack. */
    QUEUE_COUNT,
} Queue;

/* What makes one state better than a like one, in order. */
typedef struct Merit {
    Worth worth;
    int32_t cleared;
    int32_t stamina;
    int32_t clock;
} Merit;

/* One kind of state. */
typedef struct Niche {
    uint64_t key;
    SavedState *state; /* Held. */
    Merit merit;
    Vec3 focus;                  /* What is to be brought nearer to a goal: the feet, or a crate. */
    int32_t wear;                /* From tries and visits, since the state last got better. */
    int32_t staleness;           /* Tries of this very state. */
    int32_t queued[QUEUE_COUNT]; /* Its key in each heap. Entries with another are out of date. */
} Niche;

/* What the archives of one search share. */
typedef struct Standings {
    StateStore store;
    Worth top;
    int32_t since;   /* The clock of the first state to have it. */
    GoalFlood flood; /* To what that state lacks. */
} Standings;

typedef struct Archive {
    Standings *standings; /* Borrowed. */
    Niche *niches;
    uint32_t count;
    uint32_t *table; /* By key: an index plus 1, or 0. */
    uint32_t table_size;
    Heap queues[QUEUE_COUNT];
} Archive;

typedef enum {
    VERDICT_WORSE,
    VERDICT_AS_GOOD, /* And worth keeping in place of the other. */
    VERDICT_BETTER,
    VERDICT_NEW,
} Verdict;

/* Leaves it empty, and fit for use. */
void archive_clear(Archive *archive);
size_t archive_bytes(const Archive *archive);

/* Counts a visit to a niche, which it adds if it is new. Unless the verdict is that the visitor is
 * worse, the caller must go on to archive_keep. */
Verdict archive_visit(Archive *archive, uint64_t key, Merit merit, Niche **niche);
void archive_keep(Archive *archive, Niche *niche, Verdict verdict, Merit merit, SavedState *state,
                  Vec3 focus);
/* Counts a try of the niche that it returns. NULL if the queue is empty. */
Niche *archive_pick(Archive *archive, Queue queue);

/* The same for a niche that was found lately, where the edge of what is known is likely to be. */
Niche *archive_pick_recent(Archive *archive, Random *random);

/* For when there is a new top worth, which no state in here has. */
void archive_forget_richest(Archive *archive);
/* For when the worths of its niches have been changed. */
void archive_requeue(Archive *archive);
