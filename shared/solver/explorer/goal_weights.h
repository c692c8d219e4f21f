/* A state's reward is the weight of its goals: the treasures and keys that it has taken, and the
 * doors that it has opened. The weights change when the best state turns out to lead nowhere. */
#pragma once
#include "shared/solver/explorer/saved_state.h"

typedef int64_t Reward;

/* Owns its arrays. */
typedef struct GoalWeights {
    Slot *slots;
    uint32_t count;
    Reward *weights; /* For each slot of a progress. 0 for what is no goal. */
} GoalWeights;

void goal_weights_init(GoalWeights *goals, const World *world);
void goal_weights_free(GoalWeights *goals);

Reward reward_of_progress(const GoalWeights *goals, const Progress *progress);
Reward reward_of_state(const GoalWeights *goals, const SavedState *state);
/* Makes a goal weigh more. The others may shrink in proportion. */
void goal_weights_raise(GoalWeights *goals, Slot slot, Reward by);
