/* Keeps players' copies of the campaign's status up to date. It is encoded once for each change,
 * and a player who has missed several gets only the last. */
#pragma once
#include "server/game/messenger.h"

typedef struct FeedSerials {
    uint32_t status;
    uint32_t gathering;
} FeedSerials;

/* All zero has nothing to tell. */
typedef struct CampaignFeed {
    CampaignStatus status; /* Call campaign_feed_publish after changing it. */
    Buffer packed;
    FeedSerials serials;
    FeedSerials sent[MAX_PLAYERS];
} CampaignFeed;

void campaign_feed_publish(CampaignFeed *feed);
void campaign_feed_set_gathering(CampaignFeed *feed, const Gathering *gathering);
/* For a new round or a new connection. */
void campaign_feed_forget(CampaignFeed *feed, const Member *member);
void campaign_feed_serve(CampaignFeed *feed, Messenger *messenger, const Member *member);
