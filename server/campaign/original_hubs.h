/* Makes a campaign of Speedy Blupi's files. Mission n of world w is file 10w + n, that world's hub
 * is file 10w, and the main hub is 001. Signs become portals, and doors get something to open by.
 */
#pragma once
#include "server/campaign/place.h"

#define ORIGINAL_FIRST_HUB "world001"
#define ORIGINAL_FINALE "world199"

/* For a place that has its key and its world, which this may replace. */
bool original_adapt(CampaignPlace *place, Error *error);
