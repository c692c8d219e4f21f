#include "client/app/menu_actions.h"

#include <string.h>

#include "client/app/preferences_file.h"
#include "client/app/saved_games.h"
#include "server/campaign/campaign_folder.h"
#include "shared/base/text.h"

static void leave_game(App *app)
{
    if (app->graphics.renderer) {
        graphics_forget(&app->graphics);
    }
    game_end(app->game);
    app->game = NULL;
    app->camera = (Camera){ 0 };
    app->knows_saved_games = false;
    app->menu.invitation = (Invitation){ 0 };
    app->menu.game = (GameFacts){ 0 };
    menu_show(&app->menu, PAGE_TITLE);
}

static const char *player_name(const App *app)
{
    const char *given = app->renamed ? NULL : app->request->plan.connection.name;
    return given ? given : (app->name[0] ? app->name : "Blupi");
}

static void take_new_name(App *app)
{
    if (strcmp(app->name, app->preferences.name) != 0) {
        memcpy(app->name, app->preferences.name, sizeof app->name);
        app->renamed = true;
        if (app->game && app->game->session) {
            session_rename(app->game->session, player_name(app));
        }
    }
}

void menu_actions_start_game(App *app)
{
    leave_game(app);
    app->plan.handling = &app->preferences.handling;
    app->plan.appearance = app->preferences.appearance;
    app->plan.assist = &app->preferences.assist;
    app->plan.connection.name = player_name(app);
    app->game = game_start(&app->plan, &app->local);
    menu_show(&app->menu, PAGE_WAIT);
}

/* A password or a key that was given with an address is for that server, and no other. */
static GamePlan fresh_plan(const App *app)
{
    GamePlan plan = app->request->plan;
    if (plan.connection.address) {
        plan.connection.address = plan.connection.password = plan.connection.accept_key = NULL;
        plan.spectates = false;
    }
    return plan;
}

/* One of our worlds is a way into the campaign, so that a win counts. So is a host's file, so that
 * there is a next world to vote for. */
static GameSource chosen_source(const Menu *menu, bool hosted)
{
    switch (menu->choice) {
    case CHOICE_CAMPAIGN:
        return game_source_of(SHIPPED_CAMPAIGN, NULL);
    case CHOICE_ORIGINAL:
        return game_source_of(menu->folder.text, NULL);
    case CHOICE_WORLD:
        return game_source_of(SHIPPED_CAMPAIGN, menu->worlds.names[menu->world]);
    case CHOICE_FILE:
        return game_source_of(hosted ? SHIPPED_CAMPAIGN : NULL, menu->file.text);
    default:
        return game_source_of(NULL, NULL);
    }
}

static void start_from_menu(App *app)
{
    Error error;
    app->from_menu = true;
    if (connection_settings_check(&app->plan.connection, &error)) {
        menu_actions_start_game(app);
    } else {
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
    }
}

static void start_own_game(App *app, bool open)
{
    const Menu *menu = &app->menu;
    app->plan = fresh_plan(app);
    app->server_name = phrase("%s's game", player_name(app));
    app->source = chosen_source(menu, open);
    app->password = open ? menu->host_password : (LineEditor){ 0 };
    app->plan.connection.password = app->password.text[0] ? app->password.text : NULL;
    app->plan.local = (LocalHostConfig){
        .source = &app->source,
        .mode = menu->mode,
        .movement = PROFILE_OF_WORLD,
        .data_dir = app->plan.connection.data_dir,
        .name = app->server_name.text,
        .password = app->plan.connection.password,
        .open = open,
        .aids = app->hooks.hosting,
    };
    if (!menu->opens_router) {
        app->plan.local.aids.router = NULL;
    }
    app->way_in = menu->stack;
    start_from_menu(app);
}

static void start_anew(App *app)
{
    Error error;
    if (saved_games_set_aside(app, &error)) {
        menu_show(&app->menu, PAGE_TITLE);
        start_own_game(app, false);
    } else {
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
    }
}

static void join(App *app, MenuAction action)
{
    if (action == MENU_JOIN) {
        text_clean_string(app->address.text, sizeof app->address.text, app->menu.address.text);
        app->plan = fresh_plan(app);
        app->plan.connection.address = app->address.text;
    } else if (action == MENU_PASSWORD) {
        app->password = app->menu.password;
        app->plan.connection.password = app->password.text;
    } else {
        app->plan.connection.accept_key = app->new_key.text;
    }
    start_from_menu(app);
}

static void act_in_game(App *app, MenuAction action)
{
    Menu *menu = &app->menu;
    const Game *game = app->game;
    if (action == MENU_KICK) {
        local_game_kick(game->local, &menu->question.guest);
        return;
    }
    if (action == MENU_LOCK) {
        local_game_set_password(game->local, menu->host_password.text);
        session_set_password(game->session, menu->host_password.text);
        return;
    }
    if (action == MENU_CHANGE && menu->choice == CHOICE_SAME) {
        local_game_change(game->local, NULL, menu->mode);
    } else if (action == MENU_CHANGE) {
        app->source = chosen_source(menu, true);
        local_game_change(game->local, &app->source, menu->mode);
        return; /* The page stays until that has been loaded. */
    } else if (action == MENU_SPECTATE) {
        session_spectate(game->session, !menu->game.spectating);
    } else {
        session_say(game->session, "/vote hub");
    }
    menu_show(menu, PAGE_NONE);
}

static void finish_welcome(App *app)
{
    take_new_name(app);
    menu_show(&app->menu, PAGE_TITLE);
    preferences_file_create(app);
    if (app->request->skips_title) {
        menu_actions_start_game(app);
    }
}

void menu_actions_run(App *app, MenuAction action)
{
    switch (action) {
    case MENU_NONE:
        break;
    case MENU_PLAY:
    case MENU_HOST:
        start_own_game(app, action == MENU_HOST);
        break;
    case MENU_PLAY_ANEW:
        start_anew(app);
        break;
    case MENU_JOIN:
    case MENU_PASSWORD:
    case MENU_TRUST:
        join(app, action);
        break;
    case MENU_CHANGE:
    case MENU_LOCK:
    case MENU_KICK:
    case MENU_GO_TO_HUB:
    case MENU_SPECTATE:
        act_in_game(app, action);
        break;
    case MENU_RENAME:
        take_new_name(app);
        break;
    case MENU_WELCOMED:
        finish_welcome(app);
        break;
    case MENU_COPY:
        if (SDL_SetClipboardText(app->menu.copied.text) != 0) {
            app->menu.copied = (WayIn){ 0 };
        }
        break;
    case MENU_APPLY:
        /* A script's screenshot has the size that was asked for. */
        window_set_mode(&app->graphics.window, app->preferences.fullscreen && !app->plan.script,
                        app->preferences.vsync);
        break;
    case MENU_LEAVE:
        leave_game(app);
        break;
    case MENU_QUIT:
        app->quit = true;
        break;
    }
}

bool menu_actions_explain_failure(App *app, const Error *error)
{
    const Game *game = app->game;
    const Farewell farewell = game->session ? session_farewell(game->session) : FAREWELL_LOST;
    const bool asks =
        farewell == FAREWELL_PASSWORD_NEEDED && !game->plan.script && app->request->duration == 0;
    const bool joining =
        game->plan.connection.address && game->entered == 0 && app->address.text[0];
    const bool starting = !game->plan.connection.address && game->entered == 0;
    if (!app->from_menu && !asks) {
        return false;
    }
    app->farewell = farewell;
    app->new_key = phrase("%s", game->connection ? connection_changed_key(game->connection) : "");
    leave_game(app);
    if (joining) {
        menu_open(&app->menu, PAGE_JOIN);
    } else if (starting && app->way_in.depth > 0) {
        app->menu.stack = app->way_in;
    }
    if (asks || farewell == FAREWELL_PASSWORD_WRONG) {
        menu_tell(&app->menu, PAGE_PASSWORD, error->text);
    } else if (app->new_key.text[0] != '\0') {
        const char *key = app->new_key.text;
        error_set(
            &app->menu.message,
            "Either the host of %.60s has set it up anew, or someone is posing as it. Its key "
            "is now\n%.*s\n%s\nAsk the host, whose server logs its key as it starts.",
            app->plan.connection.address, KEY_BYTES, key, key + KEY_BYTES);
        menu_open(&app->menu, PAGE_NEW_KEY);
    } else {
        menu_tell(&app->menu, PAGE_NOTICE, error->text);
        app->menu.heading = farewell == FAREWELL_HOST_LEFT || farewell == FAREWELL_KICKED
                                ? "The game has ended"
                                : NULL;
    }
    return true;
}
