/* Tells everyone who found a key, is out, hatched whom or finished. */
#pragma once
#include "server/game/messenger.h"

enum { NEWS_BURST = 8 }; /* Of each kind; after that, one a second. */

/* Set the first group of fields, which are borrowed, and leave the rest zero. */
typedef struct TeamNews {
    Messenger *messenger;
    const Round *round;

    int32_t all_outs; /* That have been told of. */
    /* Apart, so that a crowd's deaths do not drown the finding of a key. */
    Allowance allowances[NEWS_KIND_COUNT];
} TeamNews;

/* After each tick. */
void team_news_tick(TeamNews *news);
