#include "client/app/menu_actions.h"

#include <ctype.h>
#include <string.h>

#include "client/settings/save_changes.h"
#include "shared/base/text.h"

static void tell(App *app, PageId page, const char *text)
{
    char *message = app->menu.message.text;
    error_set(&app->menu.message, "%s", text);
    if (!strchr("/.", message[strcspn(message, "/. ")])) { /* A path keeps its case. */
        message[0] = (char)toupper((unsigned char)message[0]);
    }
    menu_open(&app->menu, page);
}

static void give_up_preferences(App *app, Error *error)
{
    error_set(error, "%s\nThe file is left as it is, and settings will not be saved.", error->text);
    fprintf(stderr, "blupi-client: %s\n", error->text);
    app->preferences_path.text[0] = '\0';
    if (menu_page(&app->menu) == PAGE_TITLE) {
        tell(app, PAGE_NOTICE, error->text);
    }
}

void menu_actions_load_preferences(App *app)
{
    Error error;
    app->preferences = preferences_default();
    if (!preferences_path(app->request->plan.connection.data_dir, &app->preferences_path, &error) ||
        !preferences_load(&app->preferences, app->preferences_path.text, &error)) {
        give_up_preferences(app, &error);
    }
    app->saved = app->preferences;
    memcpy(app->name, app->preferences.name, sizeof app->name);
}

void menu_actions_save_preferences(App *app)
{
    Error error;
    if (app->preferences_path.text[0] &&
        !changes_save(&app->saved, &app->preferences, app->preferences_path.text, &error)) {
        give_up_preferences(app, &error);
    }
    app->saved = app->preferences;
}

static void leave_game(App *app)
{
    if (app->graphics.renderer) {
        graphics_forget(&app->graphics);
    }
    game_end(app->game);
    app->game = NULL;
    app->camera = (Camera){ 0 };
    app->menu.invitation = (Invitation){ 0 };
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
    }
    return plan;
}

static void plan_own_game(App *app, bool open)
{
    const Menu *menu = &app->menu;
    const bool chosen = menu_page(menu) != PAGE_TITLE;
    app->plan = fresh_plan(app);
    app->server_name = phrase("%s's game", player_name(app));
    app->plan.local = (LocalHostConfig){
        .world = chosen && menu->world > 0 ? menu->campaign.names[menu->world - 1] : NULL,
        .mode = chosen ? (Mode)menu->mode : MODE_COOP,
        .movement = PROFILE_OF_WORLD,
        .data_dir = app->plan.connection.data_dir,
        .name = app->server_name.text,
        .open = open,
        .aids = app->hooks.hosting,
    };
    if (!menu->opens_router) {
        app->plan.local.aids.router = NULL;
    }
}

void menu_actions_run(App *app, MenuAction action)
{
    switch (action) {
    case MENU_PLAY:
    case MENU_HOST:
        plan_own_game(app, action == MENU_HOST);
        break;
    case MENU_JOIN:
        text_clean_string(app->address.text, sizeof app->address.text, app->menu.address.text);
        app->plan = fresh_plan(app);
        app->plan.connection.address = app->address.text;
        break;
    case MENU_PASSWORD:
        app->password = app->menu.password;
        app->plan.connection.password = app->password.text;
        break;
    case MENU_TRUST:
        app->plan.connection.accept_key = app->new_key.text;
        break;
    case MENU_RENAME:
        take_new_name(app);
        return;
    case MENU_COPY:
        if (SDL_SetClipboardText(app->menu.copied.text) != 0) {
            app->menu.copied = (WayIn){ 0 };
        }
        return;
    case MENU_LEAVE:
        leave_game(app);
        return;
    case MENU_APPLY:
        /* A script's screenshot has the size that was asked for. */
        window_set_mode(&app->graphics.window, app->preferences.fullscreen && !app->plan.script,
                        app->preferences.vsync);
        return;
    default:
        app->quit |= action == MENU_QUIT;
        return;
    }
    Error error;
    app->from_menu = true;
    if (connection_settings_check(&app->plan.connection, &error)) {
        menu_actions_start_game(app);
    } else {
        tell(app, PAGE_NOTICE, error.text);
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
    if (!app->from_menu && !asks) {
        return false;
    }
    app->farewell = farewell;
    app->new_key = phrase("%s", game->connection ? connection_changed_key(game->connection) : "");
    leave_game(app);
    if (joining) {
        menu_open(&app->menu, PAGE_JOIN);
    }
    if (asks || farewell == FAREWELL_PASSWORD_WRONG) {
        tell(app, PAGE_PASSWORD, error->text);
    } else if (app->new_key.text[0] != '\0') {
        const char *key = app->new_key.text;
        error_set(
            &app->menu.message,
            "Either the host of %.60s has set it up anew, or someone is posing as it. Its key "
            "is now\n%.*s\n%s\nAsk the host, whose server logs its key as it starts.",
            app->plan.connection.address, KEY_BYTES, key, key + KEY_BYTES);
        menu_open(&app->menu, PAGE_NEW_KEY);
    } else {
        tell(app, PAGE_NOTICE, error->text);
    }
    return true;
}
