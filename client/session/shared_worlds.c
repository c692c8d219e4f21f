#include "client/session/shared_worlds.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

const World *world_cache_find(WorldCache *cache, const WorldLabel *label)
{
    for (CachedWorld *entry = cache->first; entry; entry = entry->next) {
        if (memcmp(entry->hash, label->hash, WORLD_HASH_BYTES) == 0) {
            entry->users++;
            return entry->world;
        }
    }
    return NULL;
}

const World *world_cache_unpack(WorldCache *cache, const WorldLabel *label, Bytes packed,
                                Error *error)
{
    const World *known = world_cache_find(cache, label);
    World *world = known ? NULL : world_unpack(label, packed, error);
    if (!world) {
        return known;
    }
    CachedWorld *entry = memory_new(1, sizeof *entry);
    *entry = (CachedWorld){ .next = cache->first, .world = world, .users = 1 };
    memcpy(entry->hash, label->hash, WORLD_HASH_BYTES);
    cache->first = entry;
    return world;
}

void world_cache_release(WorldCache *cache, const World *world)
{
    for (CachedWorld **link = &cache->first; *link; link = &(*link)->next) {
        CachedWorld *entry = *link;
        if (entry->world == world && --entry->users == 0) {
            *link = entry->next;
            world_destroy(entry->world);
            free(entry);
            return;
        }
    }
}
