/* Draws the next macro move at random, from those that make sense for the form and the place. */
#pragma once
#include "shared/base/random.h"
#include "shared/solver/explorer/goal_flood.h"
#include "shared/solver/explorer/macro_move.h"

/* Borrows everything. */
typedef struct MacroChooser {
    const Stage *stage;
    const GoalFlood *flood;
    const Progress *progress;
    const Player *player;
    Random *random;
    bool hauls;   /* As in Population. */
    bool fleeing; /* From a lit fuse. */
} MacroChooser;

/* `last` is the move before, whose way it is likely to keep. */
MacroMove macro_choose(const MacroChooser *chooser, const MacroMove *last);
