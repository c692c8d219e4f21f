#include "server/game/campaign_keeper.h"

#include <string.h>

#include "shared/base/unicode_text.h"

bool campaign_keeper_follow(CampaignKeeper *keeper, const ServerConfig *config)
{
    const CampaignMap *map = config->rotation->campaign;
    if (strcmp(keeper->save_name.text, map ? map->save_name.text : "") == 0) {
        return false;
    }
    campaign_keeper_close(keeper, &config->log);
    if (map) {
        keeper->save_name = map->save_name;
    }
    if (map && config->save_folder) {
        Path path;
        snprintf(path.text, sizeof path.text, "%.3800s%s", config->save_folder,
                 map->save_name.text);
        keeper->save = campaign_save_open(path.text, &keeper->won);
    }
    return true;
}

void campaign_keeper_close(CampaignKeeper *keeper, const Log *log)
{
    Error error;
    if (!campaign_save_close(keeper->save, &error)) {
        log_write(log, LOG_ERROR, "the campaign's latest wins were never saved: %s", error.text);
    }
    achievements_free(&keeper->won);
    *keeper = (CampaignKeeper){ .save = NULL };
}

void campaign_keeper_save(CampaignKeeper *keeper)
{
    if (keeper->save) {
        campaign_save_post(keeper->save, &keeper->won);
    }
}

/* Guests are not told where the host keeps its files. */
static void write_notice(char notice[CAMPAIGN_NOTICE_BYTES], const char *folder, Error trouble)
{
    const char *start = strstr(trouble.text, folder);
    if (start) {
        error_set(&trouble, "%.*s%s", (int)(start - trouble.text), trouble.text,
                  start + strlen(folder));
    }
    error_set(&trouble, "Wins are not being saved: %s", trouble.text);
    text_clean_string(notice, CAMPAIGN_NOTICE_BYTES, trouble.text);
}

bool campaign_keeper_poll(CampaignKeeper *keeper, const ServerConfig *config, Messenger *messenger)
{
    Error trouble;
    if (!keeper->save || !campaign_save_poll(keeper->save, &keeper->won, &trouble)) {
        return false;
    }
    if (trouble.text[0] != '\0') {
        log_write(&config->log, LOG_ERROR,
                  "%s. Any file is left as it is, and wins are kept in memory until they can be "
                  "saved",
                  trouble.text);
        write_notice(keeper->notice, config->save_folder, trouble);
        tell(messenger, NULL, "%s", keeper->notice);
    } else if (keeper->notice[0] != '\0') {
        log_write(&config->log, LOG_WARNING, "the campaign's progress is being saved again");
        keeper->notice[0] = '\0';
        tell(messenger, NULL, "Wins are being saved again, and none was lost.");
    }
    return true;
}
