#include "shared/solver/explorer/goal_weights.h"

#include <stdlib.h>

#include "shared/base/memory.h"

static bool is_goal(const World *world, uint32_t index)
{
    if (index >= world->object_count) {
        const BlockId id = world->mechanisms.items[index - world->object_count].id;
        return world_kind(world, id) == BLOCK_KEY_DOOR;
    }
    const TouchEffect touch = OBJECT_RULES[world->objects[index].kind].touch;
    return touch == TOUCH_TREASURE || touch == TOUCH_KEY;
}

void goal_weights_init(GoalWeights *goals, const World *world)
{
    *goals = (GoalWeights){ .weights = memory_new(world_slot_count(world), sizeof(Reward)) };
    for (uint32_t i = 0; i < world->object_count + world->mechanisms.count; i++) {
        if (is_goal(world, i)) {
            goals->slots = memory_grow(goals->slots, goals->count, sizeof(Slot));
            goals->slots[goals->count++] = object_slot(i);
            goals->weights[object_slot(i)] = 1;
        }
    }
}

void goal_weights_free(GoalWeights *goals)
{
    free(goals->slots);
    free(goals->weights);
}

Reward reward_of_progress(const GoalWeights *goals, const Progress *progress)
{
    Reward reward = 0;
    for (uint32_t i = 0; i < goals->count; i++) {
        reward += progress->values[goals->slots[i]] != 0 ? goals->weights[goals->slots[i]] : 0;
    }
    return reward;
}

Reward reward_of_state(const GoalWeights *goals, const SavedState *state)
{
    Reward reward = 0;
    for (uint32_t i = 0; i < state->change_count; i++) {
        reward += goals->weights[state->changes[i].slot];
    }
    return reward;
}

void goal_weights_raise(GoalWeights *goals, Slot slot, Reward by)
{
    static const Reward HEAVIEST = (Reward)1 << 40; /* So that no sum overflows. */
    goals->weights[slot] += by;
    while (goals->weights[slot] > HEAVIEST) {
        for (uint32_t i = 0; i < goals->count; i++) {
            goals->weights[goals->slots[i]] = (goals->weights[goals->slots[i]] + 1) / 2;
        }
    }
}
