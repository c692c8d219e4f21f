/* The order of the runs under way in a race, worked out once for everyone. */
#pragma once
#include "server/game/messenger.h"

/* How far a run has come. */
typedef struct RunReach {
    PlayerId id;
    uint16_t place; /* From 1, or 0 if it is not ranked. */
    uint16_t checkpoints;
    uint16_t treasures;
    bool finished;
    int32_t time; /* At the latest of those. */
} RunReach;

typedef struct RacePlacings {
    Messenger *messenger;
    const Round *round;
    RunReach *runs;   /* [seat] */
    RunReach *ranked; /* Best first, as of the last ranking. */
    uint32_t ranked_count;
    bool stale;
    uint32_t serial; /* Counts the rankings. */
} RacePlacings;

/* Both are borrowed. */
void race_placings_init(RacePlacings *placings, Messenger *messenger, const Round *round);
void race_placings_free(RacePlacings *placings);
/* After each tick of a race. */
void race_placings_tick(RacePlacings *placings);
/* Sends them to a connected member who lacks them. */
void race_placings_serve(const RacePlacings *placings, Member *member);
