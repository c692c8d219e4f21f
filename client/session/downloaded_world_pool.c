#include "client/session/downloaded_world_pool.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

static const World *find_in_use(WorldPool *worlds, const WorldLabel *label)
{
    for (SharedWorld *entry = worlds->first; entry; entry = entry->next) {
        if (memcmp(entry->hash, label->hash, WORLD_HASH_BYTES) == 0) {
            entry->users++;
            return entry->world;
        }
    }
    return NULL;
}

/* Accepts NULL. */
static const World *share(WorldPool *worlds, const WorldLabel *label, World *world)
{
    if (world) {
        SharedWorld *entry = memory_new(1, sizeof *entry);
        *entry = (SharedWorld){ .next = worlds->first, .world = world, .users = 1 };
        memcpy(entry->hash, label->hash, WORLD_HASH_BYTES);
        worlds->first = entry;
    }
    return world;
}

const World *world_pool_find(WorldPool *worlds, const WorldStore *store, const WorldLabel *label)
{
    const World *known = find_in_use(worlds, label);
    return known || !store->load ? known : share(worlds, label, store->load(store->context, label));
}

const World *world_pool_unpack(WorldPool *worlds, const WorldStore *store, const WorldLabel *label,
                               Bytes packed, Error *error)
{
    const World *known = find_in_use(worlds, label);
    if (known) {
        return known;
    }
    World *world = world_unpack(label, packed, error);
    if (world && store->save) {
        store->save(store->context, label, packed);
    }
    return share(worlds, label, world);
}

void world_pool_release(WorldPool *worlds, const World *world)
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
