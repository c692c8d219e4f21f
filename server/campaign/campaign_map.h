/* A campaign: the hub that it starts in, and every place that portals lead to from there. */
#pragma once
#include "server/campaign/campaign_folder.h"
#include "server/campaign/place.h"

enum { FIRST_HUB = 0 };

typedef struct CampaignMap {
    Path source; /* As it was asked for. */
    FileName save_name;
    /* Each hub is followed by what it leads to, in the order of its portals. */
    CampaignPlace *places;
    uint32_t count;
    bool original; /* It is made of Speedy Blupi's files. */
    /* Its key. Empty if no world comes after another, and then winning them all is the end. */
    char finale[WORLD_NAME_BYTES];
    Error *warnings;
    uint32_t warning_count;
} CampaignMap;

/* `campaign` is as for campaign_folder_open. Only the first hub has to be readable. */
CampaignMap *campaign_map_load(const char *campaign, Error *error);
void campaign_map_destroy(CampaignMap *map); /* Accepts NULL. */

/* By key, in any letter case, or NO_PLACE. */
uint32_t campaign_map_find(const CampaignMap *map, const char *key);
/* The hub's first link to that key, or NULL. */
const HubLink *hub_link_to(const CampaignPlace *hub, const char *key);
/* What a portal shows of a world. */
PortalStatus facts_of_world(const char *key, const World *world);
