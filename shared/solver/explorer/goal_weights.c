#include "shared/solver/explorer/goal_weights.h"

#include <stdlib.h>

#include "shared/base/memory.h"

#include "shared/sim/sensors.h"

static bool is_goal(const World *world, uint32_t index)
{
    if (index >= world->object_count) {
        const BlockId id = world->mechanisms.items[index - world->object_count].id;
        return world_kind(world, id) == BLOCK_KEY_DOOR;
    }
    const TouchEffect touch = OBJECT_RULES[world->objects[index].kind].touch;
    return touch == TOUCH_TREASURE || touch == TOUCH_KEY;
}

static void add_goal(GoalWeights *goals, Slot slot)
{
    goals->slots = memory_grow(goals->slots, goals->count, sizeof(Slot));
    goals->slots[goals->count++] = slot;
    goals->weights[slot] = 1;
}

void goal_weights_init(GoalWeights *goals, const World *world)
{
    *goals = (GoalWeights){ .weights = memory_new(world_slot_count(world), sizeof(Reward)) };
    for (uint32_t i = 0; i < world->object_count + world->mechanisms.count; i++) {
        if (is_goal(world, i)) {
            add_goal(goals, object_slot(i));
        }
    }
    const Wiring *wiring = &world->wiring;
    goals->first_sensor_slot = wiring->first_sensor_slot;
    for (uint32_t i = 0; i < wiring->lever_count; i++) {
        add_goal(goals, wiring->levers[i].slot);
    }
    for (uint32_t i = 0; i < wiring->plate_count; i++) {
        add_goal(goals, plate_sensor_slot(wiring, &wiring->plates[i]));
    }
}

void goal_weights_free(GoalWeights *goals)
{
    free(goals->slots);
    free(goals->weights);
}

bool goal_is_met(const GoalWeights *goals, Slot slot, int32_t value)
{
    return slot >= goals->first_sensor_slot ? sensor_holds_crate(value) : value > 0;
}

Reward reward_of_progress(const GoalWeights *goals, const Progress *progress)
{
    Reward reward = 0;
    for (uint32_t i = 0; i < goals->count; i++) {
        const Slot slot = goals->slots[i];
        reward += goal_is_met(goals, slot, progress->values[slot]) ? goals->weights[slot] : 0;
    }
    return reward;
}

Reward reward_of_state(const GoalWeights *goals, const SavedState *state)
{
    Reward reward = 0;
    for (uint32_t i = 0; i < state->change_count; i++) {
        const Change change = state->changes[i];
        reward += goal_is_met(goals, change.slot, change.value) ? goals->weights[change.slot] : 0;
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
