#include "client/app/menu_sync.h"

#include <string.h>

#include "client/app/preferences_file.h"
#include "client/app/saved_games.h"
#include "client/app/world_saving.h"

/* Someone who has left is remembered, so that their edits can still be taken back. */
static void note_visitor(Guests *visitors, const Guest *guest)
{
    int32_t place = 0;
    int32_t spare = MAX_GUESTS;
    for (; place < visitors->count; place++) {
        const Guest *known = &visitors->items[place];
        if (memcmp(known->key.bytes, guest->key.bytes, KEY_BYTES) == 0) {
            break;
        }
        spare = known->has_left ? place : spare;
    }
    place = place < MAX_GUESTS ? place : spare;
    if (place < MAX_GUESTS) {
        visitors->items[place] = *guest;
        visitors->count = max_i32(visitors->count, place + 1);
    }
}

static void list_guests(GameFacts *facts, const Guests *players, uint16_t own_id)
{
    for (int32_t i = 0; i < facts->visitors.count; i++) {
        facts->visitors.items[i].has_left = true;
    }
    facts->guests.count = 0;
    for (int32_t i = 0; i < players->count; i++) {
        if (players->items[i].id != own_id) {
            facts->guests.items[facts->guests.count++] = players->items[i];
            note_visitor(&facts->visitors, &players->items[i]);
        }
    }
}

static void watch_our_host(App *app, const Scene *scene)
{
    LocalGame *local = app->game->local;
    GameFacts *facts = &app->menu.game;
    Error error;
    const ChangeState change = local_game_poll_change(local, &error);
    if (change == CHANGE_FAILED) {
        error_set(&error, "%s\nThe game goes on as it was.", error.text);
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
    } else if (change == CHANGE_MADE || (scene && app->game->entered == 0)) {
        saved_games_remember_folder(app);
    }
    const PageId page = menu_page(&app->menu);
    if (change == CHANGE_MADE && (page == PAGE_CHANGE || page == PAGE_CARD)) {
        menu_show(&app->menu, PAGE_NONE);
    }
    facts->changing = change == CHANGE_LOADING;

    const HostReply reply = local_game_take_reply(local);
    local_game_report(local, &app->report);
    facts->owns_draft = app->report.build.phase != BUILD_OFF;
    if (reply.given && !world_saving_hear(app, &reply) && reply.failed) {
        menu_tell(&app->menu, PAGE_NOTICE, reply.text.text);
    }
    if (scene) {
        list_guests(facts, &app->report.players, scene->own_id);
    }
}

static void count_medals(App *app, const Scene *scene)
{
    const int32_t medals = scene->campaign ? (int32_t)scene->campaign->totals.medals : 0;
    if (app->game->entered == 0 || !scene->campaign || !scene->campaign->newly_earned) {
        app->game->medals_before = app->preferences.medals;
    }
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
    world_saving_watch(app, scene);
    facts->stops_time = game_is_solo(game);
    facts->lacks = game->lacks;
    if (scene) { /* Between two worlds the pause menu keeps its rows. */
        facts->has_scene = true;
        facts->activity = scene->building                   ? ACTIVITY_BUILD
                          : scene->stage->mode == MODE_RACE ? ACTIVITY_RACE
                                                            : ACTIVITY_COOP;
        facts->spectating = scene->spectating;
        facts->in_campaign = scene->campaign != NULL;
        facts->has_way_back = scene->campaign && scene->campaign->has_way_back;
        count_medals(app, scene);
    }
}
