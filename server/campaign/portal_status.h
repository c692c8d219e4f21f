/* What a campaign's portals are like, given what has been won. */
#pragma once
#include "server/campaign/achievements.h"
#include "server/campaign/campaign_map.h"
#include "shared/platform/log.h"

typedef struct OpenPlaces {
    bool has[MAX_CAMPAIGN_PLACES];
} OpenPlaces;

bool portal_is_locked(const Portal *portal, const Achievements *won);
PortalState link_state(const HubLink *link, const Achievements *won);
/* Those that can be reached from the first hub through open portals. */
OpenPlaces open_places(const CampaignMap *map, const Achievements *won);

/* Adds the medals and the best time to a world's facts. */
PortalStatus status_of_world(const PortalStatus *facts, const Achievements *won);
PortalStatus status_of_link(const CampaignMap *map, const HubLink *link, const Achievements *won);
CampaignTotals campaign_totals(const CampaignMap *map, const Achievements *won);
/* Logs the places that stay locked however much is won, as after a misspelt or missing world. */
void campaign_warn_of_sealed(const CampaignMap *map, const Log *log);
