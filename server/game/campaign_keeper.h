/* What the game has won of its campaign: in memory, on its way to the disk, and what to say if it
 * cannot get there. */
#pragma once
#include "server/campaign/campaign_save.h"
#include "server/game/config.h"
#include "server/game/messenger.h"

/* All zero is closed. */
typedef struct CampaignKeeper {
    FileName save_name; /* Empty if there is no campaign. */
    Achievements won;
    CampaignSave *save;                 /* NULL if the game keeps nothing. */
    char notice[CAMPAIGN_NOTICE_BYTES]; /* For players. Empty while all is well. */
} CampaignKeeper;

/* Makes it that of the config's campaign, and returns whether that is another than before. */
bool campaign_keeper_follow(CampaignKeeper *keeper, const ServerConfig *config);
/* Waits for the disk. */
void campaign_keeper_close(CampaignKeeper *keeper, const Log *log);

void campaign_keeper_save(CampaignKeeper *keeper);
/* Reports any change in how saving goes. Returns whether `won` or the notice may have changed. */
bool campaign_keeper_poll(CampaignKeeper *keeper, const ServerConfig *config, Messenger *messenger);
