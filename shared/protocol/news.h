/* What a team is told of its members' doings. The client puts it into words. */
#pragma once
#include "shared/protocol/snapshot_crowd.h"

/* The numbers are part of the protocol. */
typedef enum {
    NEWS_KEY,      /* The player found one. The value is its colour, below KEY_COLOURS. */
    NEWS_OUT,      /* The player is out of lives, and waits as an egg. */
    NEWS_HATCHED,  /* The player hatched the other. */
    NEWS_FINISHED, /* The value is the player's time, in ticks. */
    NEWS_ALL_OUT,  /* About nobody in particular. */
    NEWS_KIND_COUNT,
} NewsKind;

typedef struct NewsItem {
    NewsKind kind;
    PlayerId player;
    PlayerId other;
    int32_t value;
} NewsItem;
