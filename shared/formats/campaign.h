/* The shipped worlds, in the order of assets/worlds/campaign.list. */
#pragma once
#include "shared/platform/file.h"

enum { MAX_CAMPAIGN_WORLDS = 32 };

typedef struct Campaign {
    char names[MAX_CAMPAIGN_WORLDS][32];
    size_t count;
} Campaign;

bool campaign_load(Campaign *campaign, Error *error);
Path campaign_path(const char *name);
/* Finds a shipped world by name, in any letter case. The error lists those that there are. */
bool campaign_find(const char *name, Path *path, Error *error);
