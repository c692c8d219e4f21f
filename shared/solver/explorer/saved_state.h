/* States of the game, put by to be played on from. Several niches may hold the same one. */
#pragma once
#include "shared/sim/player.h"
#include "shared/sim/progress.h"
#include "shared/solver/explorer/trail.h"

typedef struct SavedState {
    Player player;
    TrailEnd end;
    uint32_t holders;
    uint32_t change_count;
    Change changes[]; /* The slots of the progress that are not 0. */
} SavedState;

/* All zero is empty. */
typedef struct StateStore {
    Trail trail;
    size_t bytes; /* Of the states that are held. */
} StateStore;

/* It has one holder. */
SavedState *state_save(StateStore *store, const Player *player, const Progress *progress,
                       TrailEnd end);
SavedState *state_hold(SavedState *state);
void state_release(StateStore *store, SavedState *state); /* Accepts NULL. */
void state_restore(const SavedState *state, Player *player, Progress *progress);
