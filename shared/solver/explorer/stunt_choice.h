/* Draws the next stunt at random, from those that make sense for the form and the place. */
#pragma once
#include "shared/base/random.h"
#include "shared/solver/explorer/goal_flood.h"
#include "shared/solver/explorer/stunt.h"

/* Borrows everything. */
typedef struct Chooser {
    const Stage *stage;
    const GoalFlood *flood;
    const Progress *progress;
    const Player *player;
    Random *random;
    bool fleeing; /* From a lit fuse. */
} Chooser;

/* `last` is the stunt before, whose way it is likely to keep. */
Stunt stunt_choose(const Chooser *chooser, const Stunt *last);
