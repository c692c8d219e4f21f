/* The folder that a campaign's worlds are in, and which file each name means. */
#pragma once
#include "shared/platform/file.h"
#include "shared/sim/world.h"

#define SHIPPED_CAMPAIGN "blupi"

typedef struct FileName {
    char text[256];
} FileName;

typedef struct CampaignFolder {
    Path path;
    FileName *files;
    uint32_t file_count;
} CampaignFolder;

/* `campaign` is SHIPPED_CAMPAIGN, or a folder. Close it whether or not this succeeds. */
bool campaign_folder_open(CampaignFolder *folder, const char *campaign, Error *error);
void campaign_folder_close(CampaignFolder *folder);
/* The file of a world in any format, in any letter case. Names never lead out of the folder. */
bool campaign_folder_find(const CampaignFolder *folder, const char *key, Path *path);

/* Of its progress, in the data folder. */
FileName campaign_save_name(const char *campaign);
