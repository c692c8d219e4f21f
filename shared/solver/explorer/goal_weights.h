/* A state's reward is the weight of its goals: the treasures and keys that it has taken, the
 * doors that it has opened, and the levers and crates that keep signals on. The weights change when
 * the best state turns out to lead nowhere. */
#pragma once
#include "shared/solver/explorer/saved_state.h"

typedef int64_t Reward;

/* Owns its arrays. */
typedef struct GoalWeights {
    Slot *slots;
    uint32_t count;
    Slot first_sensor_slot;
    Reward *weights; /* For each slot of a progress. 0 for what is no goal. */
} GoalWeights;

void goal_weights_init(GoalWeights *goals, const World *world);
void goal_weights_free(GoalWeights *goals);

/* Whether a goal's slot says so, with this value. */
bool goal_is_met(const GoalWeights *goals, Slot slot, int32_t value);
Reward reward_of_progress(const GoalWeights *goals, const Progress *progress);
Reward reward_of_state(const GoalWeights *goals, const SavedState *state);
/* Makes a goal weigh more. The others may shrink in proportion. */
void goal_weights_raise(GoalWeights *goals, Slot slot, Reward by);
