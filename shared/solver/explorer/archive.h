/* The best state of each kind that has been seen, and which to play on from next. */
#pragma once
#include "shared/base/random.h"
#include "shared/solver/common/heap.h"
#include "shared/solver/explorer/goal_flood.h"
#include "shared/solver/explorer/goal_weights.h"

/* Each puts first what has been tried and seen least. */
typedef enum {
    QUEUE_ALL,
    QUEUE_BEST,    /* Only states with the top reward. */
    QUEUE_NEAREST, /* The same, with a preference for those near something that they lack. */
    QUEUE_COUNT,
} Queue;

/* What makes one state better than a like one, in order. */
typedef struct Fitness {
    Reward reward;
    int32_t cleared;
    int32_t time_left;
    int32_t clock;
} Fitness;

/* One kind of state: all those with the same state key. */
typedef struct ArchiveCell {
    uint64_t key;
    SavedState *state; /* Retained. */
    Fitness fitness;
    Vec3 focus;                  /* What is to be brought nearer to a goal: the feet, or a crate. */
    int32_t visits;              /* Tries included, since the state last got better. */
    int32_t tries;               /* Of this very state. */
    int32_t queued[QUEUE_COUNT]; /* Its key in each heap. Entries with another are out of date. */
} ArchiveCell;

/* What the archives of one search share. */
typedef struct ArchiveContext {
    StateStore store;
    Reward top_reward;
    int32_t top_clock;     /* The clock of the first state to have it. */
    GoalFlood flood;       /* To what that state lacks. */
    GoalFlood plate_flood; /* To the plates that it has no crate on. */
} ArchiveContext;

typedef struct Archive {
    ArchiveContext *context; /* Borrowed. */
    bool seeks_plates; /* Its cells' foci are crates, which are wanted on plates if any is bare. */
    ArchiveCell *cells;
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

/* Counts a visit to a cell, which it adds if it is new. Unless the verdict is that the visitor is
 * worse, the caller must go on to archive_keep. */
Verdict archive_visit(Archive *archive, uint64_t key, Fitness fitness, ArchiveCell **cell);
void archive_keep(Archive *archive, ArchiveCell *cell, Verdict verdict, Fitness fitness,
                  SavedState *state, Vec3 focus);
/* Counts a try of the cell that it returns. NULL if the queue is empty. */
ArchiveCell *archive_pick(Archive *archive, Queue queue);

/* The same for a cell that was found lately, where the edge of what is known is likely to be. */
ArchiveCell *archive_pick_recent(Archive *archive, Random *random);

/* For when there is a new top reward, which no state in here has. */
void archive_forget_best(Archive *archive);
/* For when the rewards of its cells have been changed. */
void archive_requeue(Archive *archive);
