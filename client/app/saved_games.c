#include "client/app/saved_games.h"

#include <string.h>

#include "client/settings/original_game_folder.h"
#include "server/campaign/campaign_folder.h"
#include "server/campaign/campaign_save.h"
#include "server/campaign/original_campaign.h"

static Phrase describe(const SaveSummary *summary)
{
    const Phrase worlds = summary->completed
                              ? phrase("Completed")
                              : phrase("%u of %u worlds", summary->won, summary->worlds);
    return phrase("%.60s · %u medal%s", worlds.text, summary->medals,
                  summary->medals == 1 ? "" : "s");
}

static void read_one(App *app, SavedGame *saved, const char *campaign)
{
    SaveSummary summary;
    Error error;
    if (campaign_save_summary(app->request->plan.connection.data_dir, campaign, &summary, &error)) {
        *saved = (SavedGame){ summary.exists,
                              .summary = summary.exists ? describe(&summary) : (Phrase){ "" } };
        app->preferences.medals = max_i32(app->preferences.medals, (int32_t)summary.medals);
        return;
    }
    if (!saved->damaged) {
        fprintf(stderr, "%s: %s\n", CLIENT_PROGRAM, error.text);
        error_set(&error,
                  "%s\nThe file is kept as it is, and play will not be saved until it is mended, "
                  "or New campaign puts it aside.",
                  error.text);
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
        app->menu.heading = "The saved game cannot be read";
    }
    *saved = (SavedGame){ true, true, phrase("The saved game cannot be read") };
}

static bool holds_the_original(const char *campaign)
{
    CampaignFolder folder;
    Path hub;
    Error ignored; /* It is reported if the campaign is chosen. */
    const bool holds = campaign_folder_open(&folder, campaign, &ignored) &&
                       campaign_folder_find(&folder, ORIGINAL_FIRST_HUB, &hub);
    campaign_folder_close(&folder);
    return holds;
}

void saved_games_read(App *app)
{
    Menu *menu = &app->menu;
    read_one(app, &menu->saved[CHOICE_CAMPAIGN], SHIPPED_CAMPAIGN);
    menu->original = original_game_folder_load(app->request->plan.connection.data_dir);
    if (menu->original.text[0]) {
        menu->is_homemade = !holds_the_original(menu->original.text);
        read_one(app, &menu->saved[CHOICE_ORIGINAL], menu->original.text);
    }
}

bool saved_games_set_aside(App *app, Error *error)
{
    local_game_close(app->local); /* It may still be saving. */
    app->local = NULL;
    const Menu *menu = &app->menu;
    return campaign_save_set_aside(
        app->request->plan.connection.data_dir,
        menu->choice == CHOICE_ORIGINAL ? menu->original.text : SHIPPED_CAMPAIGN, error);
}

void saved_games_remember_folder(App *app)
{
    const char *campaign = app->source.campaign.text;
    if (campaign[0] && strcmp(campaign, SHIPPED_CAMPAIGN) != 0 && !app->plan.script) {
        original_game_folder_save(app->request->plan.connection.data_dir,
                                  path_absolute(campaign).text);
    }
}
