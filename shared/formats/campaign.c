#include "shared/formats/campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/choice.h"
#include "shared/base/text.h"
#include "shared/platform/folder.h"
#include "shared/platform/lines_file.h"

#define HUB "hub"

enum { MAX_SHIPPED_BYTES = 1 << 20 };

bool campaign_load(Campaign *campaign, Error *error)
{
    const Path path = path_of_asset("worlds/campaign.list");
    Lines lines;
    if (!lines_open_file(&lines, path.text, 1 << 16, error)) {
        return false;
    }
    campaign->count = 0;
    while (lines_next(&lines)) {
        if (campaign->count == MAX_CAMPAIGN_WORLDS) {
            lines_fail(&lines, "a campaign has at most %d worlds", MAX_CAMPAIGN_WORLDS);
            break;
        }
        snprintf(campaign->names[campaign->count++], sizeof campaign->names[0], "%s",
                 lines_word(&lines, "the name"));
        lines_expect_end(&lines);
    }
    if (campaign->count == 0) {
        lines_fail(&lines, "it names no world");
    }
    return lines_close(&lines);
}

Path campaign_path(const char *name)
{
    return path_of_asset("worlds/%s.world", name);
}

static void add_unlisted(void *context, const char *file)
{
    Campaign *campaign = context;
    const char *ending = strrchr(file, '.');
    if (!ending || strcmp(ending, ".world") != 0 || campaign->count == MAX_CAMPAIGN_WORLDS) {
        return;
    }
    char *name = campaign->names[campaign->count];
    snprintf(name, sizeof campaign->names[0], "%.*s", (int)(ending - file), file);
    bool known = strcmp(name, HUB) == 0;
    for (size_t i = 0; i < campaign->count; i++) {
        known |= strcmp(campaign->names[i], name) == 0;
    }
    campaign->count += !known;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

static bool list_names(Campaign *campaign, Error *error)
{
    if (!campaign_load(campaign, error)) {
        return false;
    }
    const size_t listed = campaign->count;
    folder_list(path_of_asset("worlds").text, add_unlisted, campaign);
    qsort(campaign->names + listed, campaign->count - listed, sizeof campaign->names[0], by_name);
    return true;
}

static bool skim(Campaign *campaign, size_t index, Error *error)
{
    const Path path = campaign_path(campaign->names[index]);
    Lines lines;
    if (!lines_open_file(&lines, path.text, MAX_SHIPPED_BYTES, error)) {
        return false;
    }
    text_clean_string(campaign->titles[index], WORLD_NAME_BYTES, campaign->names[index]);
    campaign->players[index] = 1;
    while (lines_next(&lines)) {
        if (lines_take(&lines, "name")) {
            text_clean_string(campaign->titles[index], WORLD_NAME_BYTES,
                              lines_rest(&lines, "the name"));
        } else if (lines_take(&lines, "players")) {
            campaign->players[index] =
                (uint32_t)lines_number(&lines, (NumberRule){ "players", 1, MAX_PLAYERS, 1 });
        }
    }
    return lines_close(&lines);
}

bool campaign_list_all(Campaign *campaign, Error *error)
{
    bool good = list_names(campaign, error);
    for (size_t i = 0; good && i < campaign->count; i++) {
        good = skim(campaign, i, error);
    }
    return good;
}

bool campaign_find(const char *name, Path *path, Error *error)
{
    if (ascii_same(name, HUB)) {
        *path = campaign_path(HUB);
        return true;
    }
    Campaign campaign;
    if (!list_names(&campaign, error)) {
        return false;
    }
    const char *names[MAX_CAMPAIGN_WORLDS] = { 0 };
    for (size_t i = 0; i < campaign.count; i++) {
        names[i] = campaign.names[i];
    }
    size_t index = 0;
    if (!choice_parse(name, "a shipped world", names, campaign.count, &index, error)) {
        return FAIL(error, "%s: there is no such file, and %s", name, error->text);
    }
    *path = campaign_path(names[index]);
    return true;
}
