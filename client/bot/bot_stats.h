/* What a swarm measured, as the JSON that blupi-bot prints. */
#pragma once
#include "client/bot/swarm.h"
#include "shared/base/json.h"

/* All zero to begin with. */
typedef struct BotStats {
    uint32_t next_bot;
    uint64_t samples;
    uint64_t others_seen;
    int64_t lead;
    int64_t ping;
    Nanos began;        /* When traffic was first read. */
    Traffic *traffic;   /* Owned. Each bot's, by then. */
    uint64_t snapshots; /* Of all bots, by then. */
    uint64_t ticks;
} BotStats;

/* Looks at a few more of the bots, in turn. Call it often, once they have all joined. */
void bot_stats_sample(BotStats *measured, const Swarm *swarm);
/* How many had joined and then lost their place, or their link just now. */
uint32_t bot_stats_dropped(const Swarm *swarm);
json_t *bot_stats_report(const BotStats *measured, const Swarm *swarm);
void bot_stats_free(BotStats *measured);
