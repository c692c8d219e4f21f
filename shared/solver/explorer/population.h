/* All the states that the explorer keeps: an archive of each kind, and the leading state. */
#pragma once
#include "shared/sim/stage.h"
#include "shared/solver/explorer/archive.h"
#include "shared/solver/explorer/nearest_misses.h"
#include "shared/solver/explorer/state_key.h"

/* A game in play. */
typedef struct Rollout {
    Player player;
    Progress progress;
    HistoryEnd end;    /* Retained. */
    uint32_t digested; /* The serial of the progress when the rest were worked out. */
    ProgressDigest digest;
    Reward reward;
} Rollout;

/* It points into itself, and so must stay where it is. */
typedef struct Population {
    const Stage *stage; /* Borrowed, as the budget is. */
    TimeBudget *budget;
    GoalWeights goals;
    ArchiveContext context;
    Archive archives[ARCHIVE_COUNT];
    SavedState *leader;    /* Retained. The first to have the top reward. */
    int64_t stalled_picks; /* States picked since it took the lead. */
    Progress best;         /* Of the latest leader with the most treasures. */
    int64_t found;         /* Cells added since it was last cleared. */
    NearestMisses misses;
    uint32_t turn;
    bool hauls; /* The world is in three dimensions, and has crates that are meant to be moved. */
} Population;

void population_init(Population *population, const Stage *stage, TimeBudget *budget);
void population_free(Population *population);

/* Keeps the rollout's state wherever it is the best of its kind. Returns whether it is new or
 * better in the archive of places. */
bool population_offer(Population *population, Rollout *rollout);
/* The state to play on from, taking each archive and each way to pick in turn. It is borrowed until
 * the next offer. There must have been one. */
const SavedState *population_pick(Population *population, Random *random);

/* For when the leader may be in a dead end: if others have goals that it lacks, one of those,
 * chosen by `seed`, is given enough weight for another to lead. `scratch` is overwritten. */
void population_change_leader(Population *population, uint64_t seed, Rollout *scratch);
/* Forgets every state, but not what goals weigh, nor what there is to report. */
void population_clear(Population *population);
/* If it has outgrown its memory, empties the largest archive, and says so. */
bool population_limit_memory(Population *population);
