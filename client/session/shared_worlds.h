/* Downloaded worlds, by hash, for as long as some session uses them. */
#pragma once
#include "shared/formats/world_pack.h"

typedef struct SharedWorld {
    struct SharedWorld *next;
    uint8_t hash[WORLD_HASH_BYTES];
    World *world;
    uint32_t users;
} SharedWorld;

/* All zero is empty, and it is again once every world has been released. */
typedef struct SharedWorlds {
    SharedWorld *first;
} SharedWorlds;

/* Both give a world that the caller must release, or NULL. */
const World *shared_worlds_find(SharedWorlds *worlds, const WorldLabel *label);
const World *shared_worlds_unpack(SharedWorlds *worlds, const WorldLabel *label, Bytes packed,
                                  Error *error);
void shared_worlds_release(SharedWorlds *worlds, const World *world); /* Accepts NULL. */
