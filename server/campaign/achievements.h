/* What has been won in one campaign. It only ever grows, so two copies merge without loss. */
#pragma once
#include "shared/protocol/campaign_status.h"

typedef struct Achievement {
    char key[WORLD_NAME_BYTES]; /* Of a world, which the campaign may no longer have. */
    Medals medals;
    int32_t best_time; /* Ticks, or 0 for none. */
} Achievement;

/* All zero is a new campaign. */
typedef struct Achievements {
    Achievement *worlds;
    uint32_t count;
    bool completed;       /* The ending has been reached. */
    uint32_t world_total; /* How many the campaign had, for a menu that has not loaded it. */
} Achievements;

/* With no medals and no time, if the world has not been won. */
Achievement achievements_of(const Achievements *all, const char *key);
bool achievements_has_won(const Achievements *all, const char *key);
/* These return whether anything was new. */
bool achievements_add(Achievements *all, const Achievement *won);
bool achievements_merge(Achievements *all, const Achievements *others);
void achievements_free(Achievements *all);
