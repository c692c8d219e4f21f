#include "shared/protocol/campaign_status.h"

#include "shared/base/codec.h"

enum { MAX_COLOUR = 0xFFFFFF };

static void code_portal(Codec *codec, PortalStatus *portal)
{
    codec_record(codec);
    CODEC_INT(codec, portal->object, 0, UINT16_MAX);
    codec_text(codec, portal->key, sizeof portal->key);
    codec_text(codec, portal->title, sizeof portal->title);
    CODEC_INT(codec, portal->sky.zenith, 0, MAX_COLOUR);
    CODEC_INT(codec, portal->sky.horizon, 0, MAX_COLOUR);
    CODEC_INT(codec, portal->backdrop, 0, REGION_COUNT);
    CODEC_INT(codec, portal->state, 0, PORTAL_STATE_COUNT - 1);
    codec_text(codec, portal->note, sizeof portal->note);
    CODEC_INT(codec, portal->players, 0, MAX_PLAYERS);
    CODEC_INT(codec, portal->medals, 0, ALL_MEDALS);
    CODEC_INT(codec, portal->offered, 0, ALL_MEDALS);
    CODEC_INT(codec, portal->best_time, 0, INT32_MAX);
    CODEC_INT(codec, portal->par, 0, INT32_MAX);
    codec_end(codec);
}

static void code_totals(Codec *codec, CampaignTotals *totals)
{
    codec_record(codec);
    CODEC_INT(codec, totals->worlds, 0, MAX_CAMPAIGN_PLACES);
    CODEC_INT_WITHIN(codec, totals->won, 0, totals->worlds);
    CODEC_INT(codec, totals->medals_offered, 0, (int64_t)MEDAL_COUNT * MAX_CAMPAIGN_PLACES);
    CODEC_INT_WITHIN(codec, totals->medals, 0, totals->medals_offered);
    CODEC_INT(codec, totals->completed, 0, 1);
    codec_end(codec);
}

void gathering_code(Codec *codec, Gathering *gathering)
{
    codec_record(codec);
    CODEC_INT(codec, gathering->team, 0, MAX_PLAYERS);
    uint32_t count = MAX_HUB_PORTALS;
    while (!codec->reading && count > 0 && gathering->ready[count - 1] == 0) {
        count--;
    }
    count = codec_list(codec, count, MAX_HUB_PORTALS);
    for (uint32_t i = 0; i < MAX_HUB_PORTALS; i++) {
        gathering->ready[i] =
            i < count ? (uint16_t)codec_int(codec, gathering->ready[i], 0, gathering->team) : 0;
    }
    codec_end(codec);
    CODEC_INT(codec, gathering->portal, 0, MAX_HUB_PORTALS - 1);
    CODEC_INT(codec, gathering->countdown, 0, MAX_COUNTDOWN_SECONDS);
    gathering->awaited_count = codec_list(codec, gathering->awaited_count, MAX_AWAITED);
    for (uint32_t i = 0; i < gathering->awaited_count; i++) {
        CODEC_INT(codec, gathering->awaited[i], 0, MAX_PLAYERS - 1);
    }
    codec_end(codec);
    codec_end(codec);
}

void campaign_status_code(Codec *codec, CampaignStatus *status)
{
    codec_record(codec);
    CODEC_INT(codec, status->state, 0, CAMPAIGN_STATE_COUNT - 1);
    CODEC_INT(codec, status->round, 0, UINT16_MAX);
    code_totals(codec, &status->totals);
    codec_text(codec, status->notice, sizeof status->notice);
    CODEC_INT(codec, status->has_way_back, 0, 1);
    code_portal(codec, &status->here);
    CODEC_INT(codec, status->earned, 0, ALL_MEDALS);
    CODEC_INT(codec, status->newly_earned, 0, ALL_MEDALS);
    status->portal_count = codec_list(codec, status->portal_count, MAX_HUB_PORTALS);
    for (uint32_t i = 0; i < status->portal_count; i++) {
        code_portal(codec, &status->portals[i]);
    }
    codec_end(codec);
    gathering_code(codec, &status->gathering);
    codec_end(codec);
}
