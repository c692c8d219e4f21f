#include "server/game/campaign_feed.h"

#include <string.h>

void campaign_feed_publish(CampaignFeed *feed)
{
    campaign_status_pack(&feed->status, &feed->packed);
    feed->serials.status++;
}

static bool is_same(const Gathering *a, const Gathering *b)
{
    return a->team == b->team && a->portal == b->portal && a->countdown == b->countdown &&
           a->awaited_count == b->awaited_count &&
           memcmp(a->ready, b->ready, sizeof a->ready) == 0 &&
           memcmp(a->awaited, b->awaited, sizeof a->awaited) == 0;
}

void campaign_feed_set_gathering(CampaignFeed *feed, const Gathering *gathering)
{
    feed->serials.gathering += !is_same(&feed->status.gathering, gathering);
    feed->status.gathering = *gathering;
}

void campaign_feed_forget(CampaignFeed *feed, const Member *member)
{
    feed->sent[member->id].status = feed->serials.status - 1;
}

void campaign_feed_serve(CampaignFeed *feed, Messenger *messenger, const Member *member)
{
    FeedSerials *sent = &feed->sent[member->id];
    if (feed->status.state == CAMPAIGN_NONE || !member->link.watches) {
        return;
    }
    const bool stale = sent->status != feed->serials.status;
    if (stale) {
        send_to(messenger, member,
                &(Message){ .type = MESSAGE_CAMPAIGN, .campaign = buffer_bytes(&feed->packed) });
    }
    if (stale || sent->gathering != feed->serials.gathering) {
        send_to(messenger, member,
                &(Message){ .type = MESSAGE_GATHERING, .gathering = feed->status.gathering });
    }
    *sent = feed->serials;
}
