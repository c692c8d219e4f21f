#include "server/campaign/campaign_folder.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/platform/folder.h"

static bool is_shipped(const char *campaign)
{
    return ascii_same(campaign, SHIPPED_CAMPAIGN);
}

static void add_file(void *context, const char *name)
{
    CampaignFolder *folder = context;
    folder->files = memory_grow(folder->files, folder->file_count, sizeof(FileName));
    snprintf(folder->files[folder->file_count++].text, sizeof(FileName), "%s", name);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const FileName *)a)->text, ((const FileName *)b)->text);
}

bool campaign_folder_open(CampaignFolder *folder, const char *campaign, Error *error)
{
    *folder = (CampaignFolder){ .path = path_of_asset("worlds") };
    if (!is_shipped(campaign)) {
        snprintf(folder->path.text, sizeof folder->path.text, "%s", campaign);
    }
    const FileKind kind = file_status(folder->path.text).kind;
    if (kind != FILE_FOLDER) {
        return FAIL(error, "%s: %s, and a campaign is '" SHIPPED_CAMPAIGN "' or a folder of worlds",
                    folder->path.text,
                    kind == FILE_MISSING ? "there is no such folder" : "that is a file");
    }
    folder_list(folder->path.text, add_file, folder);
    /* So that the same one wins, of names that differ only in case. */
    if (folder->file_count > 0) {
        qsort(folder->files, folder->file_count, sizeof(FileName), by_name);
    }
    return true;
}

void campaign_folder_close(CampaignFolder *folder)
{
    free(folder->files);
}

bool campaign_folder_find(const CampaignFolder *folder, const char *key, Path *path)
{
    static const char *const ENDINGS[] = { ".world", ".txt", ".vwr", ".vox", "" };
    for (size_t ending = 0; ending < COUNT_OF(ENDINGS); ending++) {
        FileName wanted;
        snprintf(wanted.text, sizeof wanted.text, "%s%s", key, ENDINGS[ending]);
        for (uint32_t i = 0; i < folder->file_count; i++) {
            if (ascii_same(folder->files[i].text, wanted.text)) {
                snprintf(path->text, sizeof path->text, "%.3800s%s%s", folder->path.text,
                         *path_name(folder->path.text) ? "/" : "", folder->files[i].text);
                return true;
            }
        }
    }
    return false;
}

/* The folder's own name is for people, and the hash of its whole path tells it from others. */
FileName campaign_save_name(const char *campaign)
{
    FileName name = { "campaign-" SHIPPED_CAMPAIGN ".progress" };
    if (is_shipped(campaign)) {
        return name;
    }
    const Path whole = path_absolute(campaign);
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)whole.text, strlen(whole.text), NULL, 0);
    char stem[32];
    snprintf(stem, sizeof stem, "%.31s", path_name(whole.text));
    for (char *at = stem; *at != '\0'; at++) {
        if ((uint8_t)*at >= 0x80 || !isalnum((uint8_t)*at)) {
            *at = '_';
        }
    }
    snprintf(name.text, sizeof name.text, "campaign-%s-%08x.progress", stem, load_u32(hash));
    return name;
}
