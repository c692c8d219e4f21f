/* Snapshots of the game, to be played on from. Several archive cells may hold the same one. */
#pragma once
#include "shared/sim/player.h"
#include "shared/sim/progress.h"
#include "shared/solver/explorer/input_history.h"

typedef struct SavedState {
    Player player;
    HistoryEnd end;
    uint32_t references;
    uint32_t change_count;
    Change changes[]; /* The slots of the progress that are not 0. */
} SavedState;

/* All zero is empty. */
typedef struct StateStore {
    InputHistory history;
    size_t bytes; /* Of the states that are in use. */
} StateStore;

/* The caller has the one reference. */
SavedState *state_save(StateStore *store, const Player *player, const Progress *progress,
                       HistoryEnd end);
SavedState *state_retain(SavedState *state);
void state_release(StateStore *store, SavedState *state); /* Accepts NULL. */
void state_restore(const SavedState *state, Player *player, Progress *progress);
