#include "server/campaign/achievements.h"

#include <stdlib.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"

static Achievement *find(const Achievements *all, const char *key)
{
    for (uint32_t i = 0; i < all->count; i++) {
        if (ascii_same(all->worlds[i].key, key)) {
            return &all->worlds[i];
        }
    }
    return NULL;
}

Achievement achievements_of(const Achievements *all, const char *key)
{
    const Achievement *known = find(all, key);
    return known ? *known : (Achievement){ .medals = 0 };
}

bool achievements_has_won(const Achievements *all, const char *key)
{
    return achievements_of(all, key).medals & 1U << MEDAL_FINISH;
}

bool achievements_add(Achievements *all, const Achievement *won)
{
    Achievement *known = find(all, won->key);
    if (!known) {
        all->worlds = memory_grow(all->worlds, all->count, sizeof *all->worlds);
        all->worlds[all->count++] = *won;
        return true;
    }
    const bool faster =
        won->best_time != 0 && (known->best_time == 0 || won->best_time < known->best_time);
    const bool better = faster || (won->medals & ~known->medals) != 0;
    known->best_time = faster ? won->best_time : known->best_time;
    known->medals |= won->medals;
    return better;
}

bool achievements_merge(Achievements *all, const Achievements *others)
{
    bool better = others->completed && !all->completed;
    all->completed |= others->completed;
    all->world_total = all->world_total != 0 ? all->world_total : others->world_total;
    for (uint32_t i = 0; i < others->count; i++) {
        better |= achievements_add(all, &others->worlds[i]);
    }
    return better;
}

void achievements_free(Achievements *all)
{
    free(all->worlds);
    *all = (Achievements){ .count = 0 };
}
