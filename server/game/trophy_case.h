/* What the game has won of its campaign: in memory, on its way to the disk, and what to say if it
 * cannot get there. */
#pragma once
#include "server/campaign/campaign_save.h"
#include "server/game/config.h"
#include "server/game/outbox.h"

/* All zero is closed. */
typedef struct TrophyCase {
    FileName save_name; /* Empty if there is no campaign. */
    Achievements won;
    CampaignSave *save;                 /* NULL if the game keeps nothing. */
    char notice[CAMPAIGN_NOTICE_BYTES]; /* For players. Empty while all is well. */
} TrophyCase;

/* Makes it that of the config's campaign, and returns whether that is another than before. */
bool trophy_case_follow(TrophyCase *trophies, const ServerConfig *config);
/* Waits for the disk. */
void trophy_case_close(TrophyCase *trophies, const Log *log);

void trophy_case_save(TrophyCase *trophies);
/* Reports any change in how saving goes. Returns whether `won` or the notice may have changed. */
bool trophy_case_poll(TrophyCase *trophies, const ServerConfig *config, Outbox *outbox);
