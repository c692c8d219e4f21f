/* What an import leaves out that matters to play, and how players are told of it. */
#pragma once
#include "shared/sim/world.h"

typedef enum {
    /* Things that are left out. */
    LACK_TANK,
    LACK_AMMUNITION,
    LACK_CLOUD,
    LACK_TEAM_BOMBS,
    LACK_UNKNOWN_OBJECTS,
    /* Tiles that want a campaign. */
    LACK_HUB_SIGNS,
    LACK_HUB_DOORS_ASIDE,
    LACK_HUB_DOORS_SHUT,
    LACK_COUNT,
} Lack;

typedef uint32_t Lacks; /* A bit for each Lack. */

/* The text for World.lacks, which is empty for none. */
void lacks_describe(Lacks lacks, char text[LACKS_BYTES]);
