/* All the states that the explorer keeps: an archive for each likeness, and the one that leads. */
#pragma once
#include "shared/sim/stage.h"
#include "shared/solver/explorer/archive.h"
#include "shared/solver/explorer/likeness.h"
#include "shared/solver/explorer/misses.h"

/* A game in play. */
typedef struct Outing {
    Player player;
    Progress progress;
    TrailEnd end;      /* Held. */
    uint32_t digested; /* The serial of the progress when the rest were worked out. */
    ProgressDigest digest;
    Worth worth;
} Outing;

/* It points into itself, and so must stay where it is. */
typedef struct Population {
    const Stage *stage; /* Borrowed, as the budget is. */
    TimeBudget *budget;
    Prizes prizes;
    Standings standings;
    Archive archives[LIKENESS_COUNT];
    SavedState *leader; /* Held. The first to have the top worth. */
    int64_t reign;      /* States picked since then. */
    Progress best;      /* Of the latest leader with the most treasures. */
    int64_t found;      /* Niches added since it was last cleared. */
    Misses misses;
    uint32_t turn;
} Population;

void population_init(Population *population, const Stage *stage, TimeBudget *budget);
void population_free(Population *population);

/* Keeps the outing's state wherever it is the best of its kind. Returns whether it is news in its
 * place, whatever the details. */
bool population_offer(Population *population, Outing *outing);
/* The state to play on from, taking each archive and each way to pick in turn. It is borrowed until
 * the next offer. There must have been one. */
const SavedState *population_pick(Population *population, Random *random);

/* For when the leader may be in a dead end: if others have prizes that it lacks, one of those,
 * chosen by `luck`, is made worth enough for another to lead. `scratch` is overwritten. */
void population_change_leader(Population *population, uint64_t luck, Outing *scratch);
/* Forgets every state, but not what prizes are worth, nor what there is to report. */
void population_clear(Population *population);
/* If it has outgrown its memory, empties the largest archive, and says so. */
bool population_thin(Population *population);
