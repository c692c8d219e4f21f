/* Makes a campaign of Speedy Blupi's files. Mission n of world w is file 10w + n, that world's hub
 * is file 10w, and the main hub is 001. Signs become portals, and doors get something to open by.
 */
#pragma once
#include "server/campaign/place.h"

#define ORIGINAL_FIRST_HUB "world001"
#define ORIGINAL_FINALE "world199"

/* For a place that has its key and its world, which this may replace. */
bool original_adapt(CampaignPlace *place, Error *error);
/* Puts a title that is only a file's key into words, and leaves any other. */
void original_entitle(char title[WORLD_NAME_BYTES]);
/* Once all are loaded, the main hub first. A world's last mission is the one with the gold key, or,
 * if there is none, the one that has it in the original. */
void original_mark_last_missions(CampaignPlace *places, uint32_t count);
