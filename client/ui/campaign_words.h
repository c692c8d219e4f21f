/* What a campaign's status means, in words. It draws nothing. */
#pragma once
#include "client/session/scene.h"
#include "client/ui/theme.h"

/* Whether it is open, and the team is large enough. */
bool campaign_portal_takes_us(const CampaignStatus *status, uint32_t portal);

/* What each is for. */
Phrase campaign_medal_words(Medal medal, int32_t par);
/* The best time and the par. Empty if there is neither. */
Phrase campaign_times_words(const PortalStatus *portal);
/* Why a portal is shut, or what it waits for. */
Phrase campaign_portal_words(const Scene *scene, uint32_t portal);
/* For those who are elsewhere while others stand in a portal. Empty if nobody does. */
Phrase campaign_summons_words(const Scene *scene);
/* What a round's new medals have earned to wear, for someone who had `medals_before` from any
 * campaign. Empty for nothing. */
Phrase campaign_reward_words(const CampaignStatus *status, int32_t medals_before);
