/* Downloaded worlds, by hash, for as long as some session uses them. */
#pragma once
#include "shared/formats/packed_world.h"

/* Where worlds are kept for longer than that. All zero for nowhere. */
typedef struct WorldStore {
    /* A new world that has been checked against the label, or NULL. */
    World *(*load)(void *context, const WorldLabel *label);
    /* Copies bytes that have been checked. Never blocks. */
    void (*save)(void *context, const WorldLabel *label, Bytes packed);
    void *context;
} WorldStore;

typedef struct SharedWorld {
    struct SharedWorld *next;
    uint8_t hash[WORLD_HASH_BYTES];
    World *world;
    uint32_t users;
} SharedWorld;

/* All zero is empty, and it is again once every world has been released. */
typedef struct WorldPool {
    SharedWorld *first;
} WorldPool;

/* Both give a world that the caller must release, or NULL. */
const World *world_pool_find(WorldPool *worlds, const WorldStore *store, const WorldLabel *label);
const World *world_pool_unpack(WorldPool *worlds, const WorldStore *store, const WorldLabel *label,
                               Bytes packed, Error *error);
void world_pool_release(WorldPool *worlds, const World *world); /* Accepts NULL. */
