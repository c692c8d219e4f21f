/* The shipped worlds. */
#pragma once
#include "shared/platform/file.h"
#include "shared/sim/world.h"

enum { MAX_CAMPAIGN_WORLDS = 32 };

typedef struct Campaign {
    char names[MAX_CAMPAIGN_WORLDS][32];
    /* Only campaign_list_all gives these two. */
    char titles[MAX_CAMPAIGN_WORLDS][WORLD_NAME_BYTES];
    uint32_t players[MAX_CAMPAIGN_WORLDS];
    size_t count;
} Campaign;

/* Those of assets/worlds/campaign.list, which a server rotates unless it is told otherwise. */
bool campaign_load(Campaign *campaign, Error *error);
/* The same, and then the others by name, but for the hub. No world is built for it. */
bool campaign_list_all(Campaign *campaign, Error *error);
Path campaign_path(const char *name);
/* Finds a shipped world by name, in any letter case. The error lists those that there are. */
bool campaign_find(const char *name, Path *path, Error *error);
