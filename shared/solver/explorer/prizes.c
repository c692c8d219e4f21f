#include "shared/solver/explorer/prizes.h"

#include <stdlib.h>

#include "shared/base/memory.h"

static bool is_prize(const World *world, uint32_t index)
{
    if (index >= world->object_count) {
        const BlockId id = world->mechanisms.items[index - world->object_count].id;
        return world_kind(world, id) == BLOCK_KEY_DOOR;
    }
    const TouchEffect touch = OBJECT_RULES[world->objects[index].kind].touch;
    return touch == TOUCH_TREASURE || touch == TOUCH_KEY;
}

void prizes_init(Prizes *prizes, const World *world)
{
    *prizes = (Prizes){ .weights = memory_new(world_slot_count(world), sizeof(Worth)) };
    for (uint32_t i = 0; i < world->object_count + world->mechanisms.count; i++) {
        if (is_prize(world, i)) {
            prizes->slots = memory_grow(prizes->slots, prizes->count, sizeof(Slot));
            prizes->slots[prizes->count++] = object_slot(i);
            prizes->weights[object_slot(i)] = 1;
        }
    }
}

void prizes_free(Prizes *prizes)
{
    free(prizes->slots);
    free(prizes->weights);
}

Worth prizes_worth(const Prizes *prizes, const Progress *progress)
{
    Worth worth = 0;
    for (uint32_t i = 0; i < prizes->count; i++) {
        worth += progress->values[prizes->slots[i]] != 0 ? prizes->weights[prizes->slots[i]] : 0;
    }
    return worth;
}

Worth prizes_worth_saved(const Prizes *prizes, const SavedState *state)
{
    Worth worth = 0;
    for (uint32_t i = 0; i < state->change_count; i++) {
        worth += prizes->weights[state->changes[i].slot];
    }
    return worth;
}

void prizes_raise(Prizes *prizes, Slot slot, Worth by)
{
    static const Worth HEAVIEST = (Worth)1 << 40; /* So that no sum overflows. */
    prizes->weights[slot] += by;
    while (prizes->weights[slot] > HEAVIEST) {
        for (uint32_t i = 0; i < prizes->count; i++) {
            prizes->weights[prizes->slots[i]] = (prizes->weights[prizes->slots[i]] + 1) / 2;
        }
    }
}
