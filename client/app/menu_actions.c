#include "client/app/menu_actions.h"

#include <string.h>

#include "client/app/preferences_file.h"
#include "client/app/saved_games.h"
#include "client/app/shelves.h"
#include "client/app/world_saving.h"
#include "server/campaign/campaign_folder.h"
#include "shared/base/unicode_text.h"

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
    app->saving = (Saving){ .phase = SAVE_IDLE };
    app->knows_shelves = false;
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
    app->menu.game = (GameFacts){ .under_way = true,
                                  .hosts = app->game->local && app->plan.local.open,
                                  .is_guest = !app->game->local };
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

/* A world is always begun as a new draft, so that no earlier work on it is in the way. */
static GameSource source_to_build(const Menu *menu)
{
    const WorldCard *card = &menu->card;
    if (menu->choice == CHOICE_WORLD) {
        return game_source_to_build(shipped_world_path(menu->worlds.names[menu->world]).text,
                                    shelves_new_draft().text);
    }
    GameSource source = card->draft[0]
                            ? game_source_to_build(NULL, card->draft)
                            : game_source_to_build(card->path.text, shelves_new_draft().text);
    source.origin = card->path;
    return source;
}

/* One of our worlds is a way into the campaign, so that a win counts. So is a host's file, so that
 * there is a next world to vote for. */
static GameSource chosen_source(const Menu *menu, bool hosted)
{
    if (menu->activity == ACTIVITY_BUILD) {
        return source_to_build(menu);
    }
    switch (menu->choice) {
    case CHOICE_CAMPAIGN:
        return game_source_of(SHIPPED_CAMPAIGN, NULL);
    case CHOICE_ORIGINAL:
        return game_source_of(menu->folder.text, NULL);
    case CHOICE_WORLD:
        return game_source_of(SHIPPED_CAMPAIGN, menu->worlds.names[menu->world]);
    case CHOICE_CARD:
        return game_source_of(hosted ? SHIPPED_CAMPAIGN : NULL, menu->card.path.text);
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

static Builders builders_of(const Menu *menu)
{
    return menu->guests_watch ? BUILDERS_ADMINS : BUILDERS_EVERYONE;
}

static void start_own_game(App *app, GameSource source, bool open)
{
    const Menu *menu = &app->menu;
    app->plan = fresh_plan(app);
    app->server_name = phrase("%s's game", player_name(app));
    app->source = source;
    app->password = open ? menu->host_password : (LineEditor){ 0 };
    app->plan.connection.password = app->password.text[0] ? app->password.text : NULL;
    app->plan.local = (LocalHostConfig){
        .source = &app->source,
        .mode = activity_mode(menu->activity),
        .movement = PROFILE_OF_WORLD,
        .data_dir = app->plan.connection.data_dir,
        .name = app->server_name.text,
        .password = app->plan.connection.password,
        .builders = builders_of(menu),
        .open = open,
        .aids = app->hooks.hosting,
    };
    if (!menu->opens_router) {
        app->plan.local.aids.router = NULL;
    }
    app->way_in = app->game ? (PageStack){ .depth = 0 } : menu->stack;
    start_from_menu(app);
}

static void start_anew(App *app)
{
    Error error;
    if (saved_games_set_aside(app, &error)) {
        menu_show(&app->menu, PAGE_TITLE);
        start_own_game(app, chosen_source(&app->menu, false), false);
    } else {
        menu_tell(&app->menu, PAGE_NOTICE, error.text);
    }
}

/* The draft is on the disk, so a server with a port takes it up where this one leaves off. */
static void open_up(App *app)
{
    GameSource source = app->source;
    memcpy(source.draft, app->report.build.draft, sizeof source.draft);
    start_own_game(app, source, true);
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

static void change_game(App *app)
{
    Menu *menu = &app->menu;
    LocalGame *local = app->game->local;
    const bool builds = menu->activity == ACTIVITY_BUILD;
    const Mode mode = activity_mode(menu->activity);
    if (menu->choice != CHOICE_SAME) {
        app->source = chosen_source(menu, true);
        local_game_change(local, &app->source, mode);
        return; /* The page stays until that has been loaded. */
    }
    if (menu->game.owns_draft) {
        local_game_command(local,
                           phrase("mode %s", HOST_MODE_NAMES[builds ? HOST_MODE_BUILD : mode]));
    } else {
        local_game_restart(local, builds ? shelves_new_draft().text : NULL, mode);
    }
    menu_show(menu, PAGE_NONE);
}

static void act_as_host(App *app, MenuAction action)
{
    Menu *menu = &app->menu;
    LocalGame *local = app->game->local;
    const Guest *guest = &menu->question.guest;
    const KeyText key = key_to_text(guest->key.bytes);
    if (action == MENU_CHANGE) {
        change_game(app);
    } else if (action == MENU_KICK) {
        local_game_kick(local, guest);
    } else if (action == MENU_LOCK) {
        local_game_set_password(local, menu->host_password.text);
        session_set_password(app->game->session, menu->host_password.text);
    } else if (action == MENU_PERMIT_ALL) {
        local_game_set_builders(local, builders_of(menu));
    } else if (action == MENU_PERMIT) {
        local_game_command(local,
                           phrase("builder %s %s", guest->may_build ? "add" : "remove", key.text));
    } else {
        local_game_command(local, phrase("revert %s", key.text));
        menu_show(menu, PAGE_NONE); /* To see it happen. */
    }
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
        start_own_game(app, chosen_source(&app->menu, action == MENU_HOST), action == MENU_HOST);
        break;
    case MENU_OPEN_UP:
        open_up(app);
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
    case MENU_PERMIT:
    case MENU_PERMIT_ALL:
    case MENU_REVERT:
        act_as_host(app, action);
        break;
    case MENU_GO_TO_HUB:
        session_say(app->game->session, "/vote hub");
        menu_show(&app->menu, PAGE_NONE);
        break;
    case MENU_SPECTATE:
        session_spectate(app->game->session, !app->menu.game.spectating);
        menu_show(&app->menu, PAGE_NONE);
        break;
    case MENU_SAVE:
    case MENU_SAVE_OVER:
    case MENU_SAVE_THERE:
    case MENU_DOWNLOAD_ONLY:
        world_saving_run(app, action);
        break;
    case MENU_DOWNLOAD:
        shelves_download(app);
        break;
    case MENU_SHOW_FOLDER:
        shelves_show_folder(app);
        break;
    case MENU_COPY_PATH:
        app->menu.copied_path = SDL_SetClipboardText(menu_card(&app->menu)->path.text) == 0;
        break;
    case MENU_DELETE:
        shelves_delete(app);
        break;
    case MENU_PICK_FILE:
        app->hooks.pick_file();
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
    shelves_update(app); /* Now, as the next key of this frame may be for the page just opened. */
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
        const bool sent_away = farewell == FAREWELL_HOST_LEFT || farewell == FAREWELL_KICKED ||
                               farewell == FAREWELL_KICKED_BY_HOST;
        app->menu.heading = sent_away ? "The game has ended" : NULL;
    }
    return true;
}
