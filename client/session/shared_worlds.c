#include "client/session/shared_worlds.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

const World *shared_worlds_find(SharedWorlds *worlds, const WorldLabel *label)
{
    for (SharedWorld *entry = worlds->first; entry; entry = entry->next) {
        if (memcmp(entry->hash, label->hash, WORLD_HASH_BYTES) == 0) {
            entry->users++;
            return entry->world;
        }
    }
    return NULL;
}

const World *shared_worlds_unpack(SharedWorlds *worlds, const WorldLabel *label, Bytes packed,
                                  Error *error)
{
    const World *known = shared_worlds_find(worlds, label);
    World *world = known ? NULL : world_unpack(label, packed, error);
    if (!world) {
        return known;
    }
    SharedWorld *entry = memory_new(1, sizeof *entry);
    *entry = (SharedWorld){ .next = worlds->first, .world = world, .users = 1 };
    memcpy(entry->hash, label->hash, WORLD_HASH_BYTES);
    worlds->first = entry;
    return world;
}

void shared_worlds_release(SharedWorlds *worlds, const World *world)
{
    for (SharedWorld **link = &worlds->first; *link; link = &(*link)->next) {
        SharedWorld *entry = *link;
        if (entry->world == world && --entry->users == 0) {
            *link = entry->next;
            world_destroy(entry->world);
            free(entry);
            return;
        }
    }
}
