#include "client/app/game_watch.h"

#include "client/app/preferences_file.h"
#include "client/app/saved_games.h"

static void watch_our_host(App *app, const Scene *scene)
{
    LocalGame *local = app->game->local;
    Error error;
    const ChangeState change = local_game_poll_change(local, &error);
    if (change == CHANGE_FAILED) {
        error_set(&error, "%s\nThe game goes on as it was.", error.text);
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
    } else if (change == CHANGE_MADE || (scene && app->game->entered == 0)) {
        saved_games_remember_folder(app);
    }
    if (change == CHANGE_MADE && menu_page(&app->menu) == PAGE_CHANGE) {
        menu_show(&app->menu, PAGE_NONE);
    }
    app->menu.game.changing = change == CHANGE_LOADING;
    if (scene) {
        local_game_guests(local, scene->own_id, &app->menu.game.guests);
    }
}

static void count_medals(App *app, const Scene *scene)
{
    const int32_t medals = scene->campaign ? (int32_t)scene->campaign->totals.medals : 0;
    if (medals > app->preferences.medals && !app->plan.script) {
        app->preferences.medals = medals;
        preferences_file_save(app);
    }
}

void game_watch(App *app, const Scene *scene)
{
    Game *game = app->game;
    GameFacts *facts = &app->menu.game;
    if (game->session) {
        session_set_appearance(game->session, app->preferences.appearance);
    }
    if (game->local) {
        watch_our_host(app, scene);
    }
    facts->stops_time = game_is_solo(game);
    facts->lacks = game->lacks;
    if (scene) { /* Between two worlds the pause menu keeps its rows. */
        facts->has_scene = true;
        facts->spectating = scene->spectating;
        facts->in_campaign = scene->campaign != NULL;
        facts->has_way_back = scene->campaign && scene->campaign->has_way_back;
        count_medals(app, scene);
    }
}
