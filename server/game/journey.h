/* A game's way through its campaign: what each round is played on, when the team leaves a hub, and
 * what it wins. Without a campaign it only hands on the rotation's worlds and the host's rules, and
 * tells a team that is too small for its world. */
#pragma once
#include "server/campaign/medals.h"
#include "server/campaign/portal_readiness.h"
#include "server/game/campaign_feed.h"
#include "server/game/campaign_keeper.h"
#include "server/game/itinerary.h"

enum {
    ENDING_TICKS = 25 * TICKS_PER_SECOND,
    NO_TIME_LIMIT = MAX_CLOCK / 2, /* The longest that a replay holds: a hundred days. */
};

/* What a round is to be. */
typedef struct RoundPlan {
    const World *world;
    Mode mode;
    ProfileId movement;
    int32_t time_limit; /* As for round_init. */
} RoundPlan;

/* Set the first group of fields, which are borrowed, and call journey_follow_config. */
typedef struct Journey {
    const ServerConfig *config;
    const Round *round;
    Messenger *messenger;

    uint32_t at;       /* In the rotation. */
    uint32_t last_hub; /* The same, or NO_PLACE. */
    bool roaming;
    CampaignKeeper campaign;
    CampaignFeed feed;
    bool ending_is_due; /* It is shown in the next hub. */

    /* Of this round. */
    World *hub; /* As baked for it. NULL in a world. */
    PackedWorld packed_hub;
    Readiness readiness;
    MedalJudge judge;
    bool short_handed;
} Journey;

/* Once the config has a new rotation, in which `at` is the place of what is being played. */
void journey_follow_config(Journey *journey, uint32_t at);
/* Before the rotation's first world is played. */
void journey_begin(Journey *journey);
void journey_close(Journey *journey);

/* For the next round, once the last is freed. What it gives lasts until the next call. */
RoundPlan journey_arrive(Journey *journey, uint32_t world, RoundId round);
/* After each round_step. Returns the world that the team now sets out for, or NO_PLACE. */
uint32_t journey_step(Journey *journey);
/* Takes in what the disk has to say. Call it often, even when nobody is playing. */
void journey_poll(Journey *journey);

Itinerary journey_itinerary(const Journey *journey);
