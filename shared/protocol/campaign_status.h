/* What players are told of the campaign: where the hub's portals lead, what has been won, and who
 * is about to set out. */
#pragma once
#include "shared/sim/player_limits.h"
#include "shared/sim/world.h"

enum {
    MAX_HUB_PORTALS = 32,
    MAX_CAMPAIGN_PLACES = 256, /* Hubs and worlds. */
    PORTAL_NOTE_BYTES = 128,
    CAMPAIGN_NOTICE_BYTES = 256,
    MAX_AWAITED = 4,
    MAX_COUNTDOWN_SECONDS = 60,
};

typedef enum { MEDAL_FINISH, MEDAL_NO_DEATHS, MEDAL_PAR, MEDAL_COUNT } Medal;

typedef uint8_t Medals; /* A bit for each Medal. */
enum { ALL_MEDALS = (1 << MEDAL_COUNT) - 1 };

static inline uint32_t medals_count(Medals medals)
{
    return (uint32_t)__builtin_popcount(medals);
}

typedef enum {
    PORTAL_OPEN,
    PORTAL_LOCKED,  /* Until other worlds are won. */
    PORTAL_MISSING, /* Its file is not there, or cannot be read. */
    PORTAL_STATE_COUNT,
} PortalState;

typedef struct PortalStatus {
    uint16_t object; /* In the hub. The receiver checks it against the world that it has. */
    char key[WORLD_NAME_BYTES];
    char title[WORLD_NAME_BYTES];
    Sky sky;
    uint8_t backdrop;
    PortalState state;
    char note[PORTAL_NOTE_BYTES]; /* Why it is shut, or what it needs. May be empty. */
    uint16_t players;             /* How many the world needs. */
    Medals medals;                /* Won. */
    Medals offered;               /* None if it leads to another hub. */
    int32_t best_time;            /* Ticks, or 0 for none. */
    int32_t par;                  /* The same. */
} PortalStatus;

/* Who stands in which portal. It changes often, so it also travels by itself. */
typedef struct Gathering {
    uint16_t team;                   /* How many players count. */
    uint16_t ready[MAX_HUB_PORTALS]; /* By the portal's place in the status. */
    uint8_t portal;                  /* The fullest of those that take the team, or else 0. */
    uint8_t countdown;               /* Seconds until it does, or 0 if it is not counting. */
    uint32_t awaited_count;
    uint16_t awaited[MAX_AWAITED]; /* The ids of some who are not in it, while anyone is. */
} Gathering;

typedef enum {
    CAMPAIGN_NONE, /* The server plays a rotation, and all else is zero. */
    CAMPAIGN_IN_HUB,
    CAMPAIGN_IN_WORLD,
    CAMPAIGN_ENDING, /* In the hub, for a while after the finale. */
    CAMPAIGN_STATE_COUNT,
} CampaignState;

typedef struct CampaignTotals {
    uint16_t worlds;
    uint16_t won;
    uint16_t medals_offered;
    uint16_t medals;
    bool completed; /* The finale has been won. */
} CampaignTotals;

typedef struct CampaignStatus {
    CampaignState state;
    uint16_t round; /* The RoundId that this is about. */
    CampaignTotals totals;
    char notice[CAMPAIGN_NOTICE_BYTES]; /* Trouble with the saved progress. Usually empty. */
    bool has_way_back;                  /* Whether `/vote hub` leads anywhere. */
    PortalStatus here;                  /* In a world. A note says that the team is too small. */
    Medals earned;                      /* By this round, once it is won. */
    Medals newly_earned;                /* Of those. */
    uint32_t portal_count;
    PortalStatus portals[MAX_HUB_PORTALS];
    Gathering gathering;
} CampaignStatus;

/* At most, for codec_read_from. */
enum { CAMPAIGN_STATUS_VALUES = 32 + 15 * (MAX_HUB_PORTALS + 1) + MAX_HUB_PORTALS + MAX_AWAITED };

static inline bool campaign_is_in_hub(const CampaignStatus *status)
{
    return status->state == CAMPAIGN_IN_HUB || status->state == CAMPAIGN_ENDING;
}

/* Declared here, as codec.h would bring the system's socket headers to all that draws a portal. */
typedef struct Codec Codec;

/* Each is one record. */
void campaign_status_code(Codec *codec, CampaignStatus *status);
void gathering_code(Codec *codec, Gathering *gathering);
