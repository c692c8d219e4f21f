#include "shared/formats/campaign.h"

#include <stdio.h>

#include "shared/base/choice.h"
#include "shared/platform/lines_file.h"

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

bool campaign_find(const char *name, Path *path, Error *error)
{
    Campaign campaign;
    if (!campaign_load(&campaign, error)) {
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
