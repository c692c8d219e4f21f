#include "client/ui/campaign_words.h"

#include "shared/sim/time_text.h"

bool campaign_portal_takes_us(const CampaignStatus *status, uint32_t portal)
{
    /* The team leaves out the idle, but we would count as soon as we moved. */
    return status->portals[portal].state == PORTAL_OPEN &&
           status->portals[portal].players <= max_i32(status->gathering.team, 1);
}

Phrase campaign_medal_words(Medal medal, int32_t par)
{
    if (medal == MEDAL_PAR) {
        return phrase("Under %s", time_text_in_seconds(par).text);
    }
    return phrase(medal == MEDAL_FINISH ? "Finished" : "No deaths");
}

Phrase campaign_times_words(const PortalStatus *portal)
{
    const Phrase best = phrase("Best %s", time_text_of(portal->best_time).text);
    const Phrase par = phrase("Par %s", time_text_in_seconds(portal->par).text);
    return phrase("%s%s%s", portal->best_time > 0 ? best.text : "",
                  portal->best_time > 0 && portal->par > 0 ? "  ·  " : "",
                  portal->par > 0 ? par.text : "");
}

/* NULL for someone who is not in sight. */
static const char *name_of(const Scene *scene, uint16_t id)
{
    for (uint32_t i = 0; i < scene->other_count; i++) {
        if (scene->others[i].id == id) {
            return scene->others[i].name;
        }
    }
    return NULL;
}

Phrase campaign_portal_words(const Scene *scene, uint32_t portal)
{
    const PortalStatus *status = &scene->campaign->portals[portal];
    const Gathering *gathering = &scene->campaign->gathering;
    const uint16_t ready = gathering->ready[portal];
    if (!campaign_portal_takes_us(scene->campaign, portal)) {
        return phrase("%s", status->note);
    }
    if (ready == 0) {
        return phrase(gathering->team > 1 ? "Stand in it together to set out"
                                          : "Stand in it to set out");
    }
    if (ready >= gathering->team) {
        return phrase("Setting out…");
    }
    const bool one_to_come = gathering->portal == portal && ready + 1 == gathering->team &&
                             gathering->awaited_count == 1;
    const char *name = one_to_come ? name_of(scene, gathering->awaited[0]) : NULL;
    return name ? phrase("Waiting for %s", name)
                : phrase("%u of %u are ready", ready, gathering->team);
}

Phrase campaign_summons_words(const Scene *scene)
{
    const CampaignStatus *status = scene->campaign;
    const Gathering *gathering = &status->gathering;
    if (gathering->portal >= status->portal_count) {
        return phrase("%s", "");
    }
    const PortalStatus *portal = &status->portals[gathering->portal];
    const uint16_t ready = gathering->ready[gathering->portal];
    if (ready == 0 || !campaign_portal_takes_us(status, gathering->portal)) {
        return phrase("%s", "");
    }
    return phrase("%u of %u %s ready at %s", ready, gathering->team, ready == 1 ? "is" : "are",
                  portal->title);
}

Phrase campaign_reward_words(const CampaignStatus *status, int32_t medals_before)
{
    const int32_t now = status->totals.medals;
    const int32_t before =
        max_i32(now - (int32_t)medals_count(status->newly_earned), medals_before);
    for (Hat hat = HAT_COUNT - 1; hat > HAT_NONE; hat--) {
        if (hat_is_earned(hat, (uint32_t)now) && !hat_is_earned(hat, (uint32_t)before)) {
            return phrase("New to wear: %s. Put it on in the menu", HATS[hat].title);
        }
    }
    return phrase("%s", "");
}
