/* Downloaded worlds, by hash, for as long as some session uses them. */
#pragma once
#include "shared/formats/world_pack.h"

typedef struct CachedWorld {
    struct CachedWorld *next;
    uint8_t hash[WORLD_HASH_BYTES];
    World *world;
    uint32_t users;
} CachedWorld;

/* All zero is empty, and it is again once every world has been released. */
typedef struct WorldCache {
    CachedWorld *first;
} WorldCache;

/* Both give a world that the caller must release, or NULL. */
const World *world_cache_find(WorldCache *cache, const WorldLabel *label);
const World *world_cache_unpack(WorldCache *cache, const WorldLabel *label, Bytes packed,
                                Error *error);
void world_cache_release(WorldCache *cache, const World *world); /* Accepts NULL. */
