#include "server/game/trophy_case.h"

#include <string.h>

#include "shared/base/text.h"

bool trophy_case_follow(TrophyCase *trophies, const ServerConfig *config)
{
    const CampaignMap *map = config->rotation->campaign;
    if (strcmp(trophies->save_name.text, map ? map->save_name.text : "") == 0) {
        return false;
    }
    trophy_case_close(trophies, &config->log);
    if (map) {
        trophies->save_name = map->save_name;
    }
    if (map && config->save_folder) {
        Path path;
        snprintf(path.text, sizeof path.text, "%.3800s%s", config->save_folder,
                 map->save_name.text);
        trophies->save = campaign_save_open(path.text, &trophies->won);
    }
    return true;
}

void trophy_case_close(TrophyCase *trophies, const Log *log)
{
    Error error;
    if (!campaign_save_close(trophies->save, &error)) {
        log_write(log, LOG_ERROR, "the campaign's latest wins were never saved: %s", error.text);
    }
    achievements_free(&trophies->won);
    *trophies = (TrophyCase){ .save = NULL };
}

void trophy_case_save(TrophyCase *trophies)
{
    if (trophies->save) {
        campaign_save_post(trophies->save, &trophies->won);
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

bool trophy_case_poll(TrophyCase *trophies, const ServerConfig *config, Outbox *outbox)
{
    Error trouble;
    if (!trophies->save || !campaign_save_poll(trophies->save, &trophies->won, &trouble)) {
        return false;
    }
    if (trouble.text[0] != '\0') {
        log_write(&config->log, LOG_ERROR,
                  "%s. Any file is left as it is, and wins are kept in memory until they can be "
                  "saved",
                  trouble.text);
        write_notice(trophies->notice, config->save_folder, trouble);
        tell(outbox, NULL, "%s", trophies->notice);
    } else if (trophies->notice[0] != '\0') {
        log_write(&config->log, LOG_WARNING, "the campaign's progress is being saved again");
        trophies->notice[0] = '\0';
        tell(outbox, NULL, "Wins are being saved again, and none was lost.");
    }
    return true;
}
