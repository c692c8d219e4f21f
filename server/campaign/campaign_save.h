/* Keeps a campaign's achievements on the disk, from a thread of its own. Before each write it reads
 * the file again and merges with it, under a lock, and soon after it looks once more. So a file
 * that it cannot understand is never replaced, and two games that share a data folder keep each
 * other's wins. */
#pragma once
#include "server/campaign/achievements.h"
#include "shared/formats/shipped_worlds.h"

typedef struct CampaignSave CampaignSave;

/* Reads what has been saved into `all`. Trouble does not stop it: see campaign_save_poll. */
CampaignSave *campaign_save_open(const char *path, Achievements *all);
/* Waits for a last try at what is unsaved. False if that failed. Accepts NULL. */
bool campaign_save_close(CampaignSave *save, Error *error);

/* Never blocks. What cannot be written is tried again every few seconds. */
void campaign_save_post(CampaignSave *save, const Achievements *all);
/* Returns whether there is news: wins that were found in the file, which it adds to `all`, or a
 * change in the trouble. That is empty while all is well. */
bool campaign_save_poll(CampaignSave *save, Achievements *all, Error *trouble);

/* For a menu. `data_dir` is as for storage_path, and `campaign` as for campaign_folder_open. */

typedef struct SaveSummary {
    bool exists;
    uint32_t won;
    uint32_t worlds;
    uint32_t medals;
    bool completed;
} SaveSummary;

/* False if the file is damaged, or from a newer version. */
bool campaign_save_summary(const char *data_dir, const char *campaign, SaveSummary *summary,
                           Error *error);
/* Sets a flag for each of those worlds: whether its portal in the shipped hub is still locked. */
bool campaign_save_find_locked(const char *data_dir, const ShippedWorlds *worlds, bool *locked,
                               Error *error);
/* Makes way for a new campaign, by renaming any file to a name that is free. */
bool campaign_save_set_aside(const char *data_dir, const char *campaign, Error *error);
