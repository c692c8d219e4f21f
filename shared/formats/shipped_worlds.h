/* The shipped worlds. */
#pragma once
#include "shared/platform/file.h"
#include "shared/sim/world.h"

/* The world that a campaign starts in, whether ours or a player's. */
#define FIRST_HUB_NAME "hub"

enum { MAX_SHIPPED_WORLDS = 32 };

typedef struct ShippedWorlds {
    char names[MAX_SHIPPED_WORLDS][32];
    /* Only shipped_worlds_all gives these two. */
    char titles[MAX_SHIPPED_WORLDS][WORLD_NAME_BYTES];
    uint32_t players[MAX_SHIPPED_WORLDS];
    size_t count;
} ShippedWorlds;

/* Those of assets/worlds/rotation.list, which a server rotates unless it is told otherwise. */
bool shipped_worlds_rotated(ShippedWorlds *worlds, Error *error);
/* All but the hub, in the order of its portals. No world is built for it. */
bool shipped_worlds_all(ShippedWorlds *worlds, Error *error);
Path shipped_world_path(const char *name);
/* Finds a shipped world by name, in any letter case. The error lists those that there are. */
bool shipped_world_find(const char *name, Path *path, Error *error);
