#include "shared/solver/navigator/visited_states.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"

static int32_t bucket(int32_t value, int32_t size)
{
    return (value + MAX_COORDINATE) / size;
}

uint64_t visited_states_key(const Profile *profile, Resolution resolution, const Player *player,
                            int32_t rhythm, uint64_t context)
{
    const int32_t stride = profile->walk * resolution.ticks;
    const int32_t moment = 2 * resolution.ticks;
    const int32_t parts[] = {
        bucket(player->position.x, stride),
        bucket(player->position.y, BLOCK * resolution.ticks / 12),
        bucket(player->position.z, stride),
        bucket(player->rise, profile->gravity * moment),
        player->on_ground + 2 * player->lift,
        rhythm > 0 ? player->clock % rhythm / moment : -1,
        player->teleport > 0 ? 1 + player->teleport / moment : player->teleport,
        (player->shield + 4 * moment - 1) / (4 * moment),
        (player->flattened + moment - 1) / moment,
        player->breath / (20 * moment),
    };
    uint64_t hash = context;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hash = random_next(&(Random){ hash + (uint32_t)parts[i] });
    }
    return hash | 1;
}

static uint64_t *place_of(const VisitedStates *visited, uint64_t key)
{
    uint32_t index = (uint32_t)(key >> 32) & (visited->size - 1);
    while (visited->table[index] != 0 && visited->table[index] != key) {
        index = (index + 1) & (visited->size - 1);
    }
    return &visited->table[index];
}

static void grow(VisitedStates *visited)
{
    const VisitedStates old = *visited;
    visited->size = old.size ? 2 * old.size : 1024;
    visited->table = memory_new(visited->size, sizeof *visited->table);
    for (uint32_t i = 0; i < old.size; i++) {
        if (old.table[i] != 0) {
            *place_of(visited, old.table[i]) = old.table[i];
        }
    }
    free(old.table);
}

bool visited_states_add(VisitedStates *visited, uint64_t key)
{
    if (2 * visited->count >= visited->size) {
        grow(visited);
    }
    uint64_t *place = place_of(visited, key);
    const bool is_new = *place == 0;
    *place = key;
    visited->count += is_new;
    return is_new;
}

void visited_states_free(VisitedStates *visited)
{
    free(visited->table);
    *visited = (VisitedStates){ 0 };
}
