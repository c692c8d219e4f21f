#include "client/app/app.h"

#include <stdlib.h>

#include "client/app/draw_frame.h"
#include "client/app/dropped_files.h"
#include "client/app/events.h"
#include "client/app/menu_actions.h"
#include "client/app/menu_sync.h"
#include "client/app/preferences_file.h"
#include "client/app/saved_games.h"
#include "client/app/shelves.h"
#include "client/settings/recent.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/platform/clock.h"

/* The network is asked about servers only while the player is looking at the answers. */
static void update_browser(App *app)
{
    const bool wanted = menu_page(&app->menu) == PAGE_JOIN;
    if (wanted && !app->browser) {
        app->browser = server_list_create(true);
        const Recent recent = recent_load(app->request->plan.connection.data_dir);
        for (uint32_t i = 0; i < recent.count; i++) {
            server_list_name(app->browser, recent.addresses[i]);
        }
    }
    if (wanted) {
        server_list_update(app->browser, clock_now(), &app->menu.listings);
    } else {
        server_list_destroy(app->browser);
        app->browser = NULL;
    }
}

/* What the pages show from the disk is read when they first need it. */
static void update_pages(App *app)
{
    Menu *menu = &app->menu;
    if (!app->knows_saved_games &&
        (menu_page(menu) == PAGE_TITLE || menu_page(menu) == PAGE_CHANGE)) {
        app->knows_saved_games = true;
        saved_games_read(app);
    } else if (menu_page(menu) == PAGE_PAUSE) {
        app->knows_saved_games = false;
    }
    if (!menu_has_page(menu, PAGE_FILES)) {
        file_browser_close(&menu->files);
    } else if (!menu->files.reading) { /* It is back, after a game that could not start. */
        file_browser_open(&menu->files, menu->choice == CHOICE_ORIGINAL, "");
    }
    file_browser_update(&menu->files);
    shelves_update(app);
    dropped_files_update(app);
    if (app->title_scene) {
        title_scene_dress(app->title_scene, app->preferences.appearance);
    }
}

static void present(App *app, const Scene *scene, Stopwatch *work)
{
    stopwatch_stop(work);
    graphics_present(&app->graphics);
    const Nanos now = clock_now();
    if (scene && app->request->frame_stats) {
        frame_stats_add(&app->stats, now, work->total - app->graphics.driver.total,
                        scene->other_count);
    }
    app->graphics.driver.total = 0;
    if (app->stats.first_frame == 0) {
        app->stats.first_frame = now;
        /* These can be slow to start, so the player gets something to look at first. */
        if (!app->request->plan.script) {
            app->speaker = speaker_open();
            SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
    }
}

/* A wait between two worlds keeps the theme of the first. */
static void play_music(App *app, const Scene *scene, bool unseen)
{
    if (scene || !app->game) {
        app->music = scene ? scene->stage->world->music : MUSIC_HUB;
    }
    const Preferences *preferences = &app->preferences;
    speaker_set_music(app->speaker, app->music,
                      unseen ? 0 : preferences->volume * preferences->music / 100);
}

static bool is_over(const App *app)
{
    const Game *game = app->game;
    const Nanos duration = app->request->duration;
    if (app->viewer) {
        return (app->request->plan.script && replay_player_has_ended(app->viewer->replay_player)) ||
               (duration > 0 && app->viewer->watched >= duration);
    }
    return game && game->session &&
           ((game->plan.script && session_script_result(game->session)) ||
            (duration > 0 && game->entered != 0 && game->now - game->entered >= duration));
}

static bool run_frame(App *app, Error *error)
{
    Stopwatch work = { 0 };
    stopwatch_start(&work);
    events_poll(app);
    update_browser(app);
    update_pages(app);
    const Nanos now = clock_now();
    if (app->viewer && !replay_viewer_update(app->viewer, now - app->last_frame, error)) {
        return false;
    }
    const bool failed = app->game && !game_update(app->game, error);
    app->quit |= is_over(app);
    if (failed && !app->quit && !menu_actions_explain_failure(app, error)) {
        return false;
    }

    const Game *game = app->game;
    Session *session = game ? game->session : NULL;
    const bool ending =
        app->quit || (session && game->plan.script && session_script_played(session));
    const bool photograph = app->request->screenshot && !app->photographed && ending;
    const FrameInfo frame_info = { in_seconds(now), (float)in_seconds(now - app->last_frame),
                                   photograph,
                                   .unseen =
                                       window_is_hidden(&app->graphics.window) && !photograph };
    app->last_frame = now;
    events_run_editor(app, frame_info.elapsed);
    Scene scene;
    const bool playing = app->viewer || (session && session_scene(session, game->now, &scene));
    if (app->viewer) {
        scene = replay_player_scene(app->viewer->replay_player);
    }
    const Scene *shown = playing ? &scene : NULL;
    if (game) {
        game_watch(app, shown);
    }
    play_music(app, shown, frame_info.unseen);
    draw_frame(app, shown, frame_info);
    if (frame_info.photograph && !graphics_save(&app->graphics, app->request->screenshot, error)) {
        return FAIL(error, "cannot save the screenshot: %s", error->text);
    }
    app->photographed |= frame_info.photograph;
    if (!frame_info.unseen) {
        present(app, shown, &work);
    }
    window_plan_next_frame(&app->graphics.window, clock_now());
    return true;
}

/* A world or a replay that cannot be loaded is reported before any window opens. */
static bool start_at_once(App *app, Error *error)
{
    if (app->request->replay) {
        app->viewer = replay_viewer_open(app->request->replay, app->plan.script, error);
        return app->viewer != NULL;
    }
    menu_actions_start_game(app);
    LocalState state = app->local && app->hooks.wait ? LOCAL_STARTING : LOCAL_RUNNING;
    while (state == LOCAL_STARTING && !app->quit) {
        app->quit = app->hooks.wait(app->hooks.context, clock_now() + MILLISECOND);
        state = local_game_poll(app->local, error);
    }
    return state != LOCAL_ENDED;
}

/* A command line that names a game starts it at once, but a link was not written by its visitor. */
static bool may_welcome(const Request *request)
{
    const ConnectionSettings *connection = &request->plan.connection;
    return !connection->name &&
           (!request->skips_title || (request->in_page && connection->address));
}

static bool start(App *app, Error *error)
{
    const Request *request = app->request;
    app->plan = request->plan;
    app->source = request->source;
    app->music = MUSIC_HUB;
    app->menu.preferences = &app->preferences;
    app->menu.gallery = world_thumbnails_create();
    shelf_add_templates(&app->menu.templates);
    app->menu.forgets_files = app->hooks.forgets_files;
    app->menu.in_page = app->from_menu = request->in_page;
    if (request->in_page) { /* So that Join leads back to the page's own server. */
        text_clean_string(app->menu.address.text, sizeof app->menu.address.text,
                          request->address.text);
    }
    menu_show(&app->menu, request->skips_title ? PAGE_NONE : PAGE_TITLE);
    const bool welcomes = !preferences_file_load(app) && may_welcome(request);
    if (welcomes) {
        menu_show(&app->menu, PAGE_WELCOME);
    }
    if (!shipped_worlds_all(&app->menu.worlds, error) ||
        (request->skips_title && !welcomes && !start_at_once(app, error)) ||
        !graphics_open(&app->graphics, request->size, request->skin, error)) {
        return false;
    }
    menu_actions_run(app, MENU_APPLY);
    app->last_frame = clock_now();
    return true;
}

App *app_open(const Request *request, SystemHooks hooks, Error *error)
{
    App *app = memory_new(1, sizeof *app);
    app->request = request;
    app->hooks = hooks;
    app->stats.launched = request->launched;
    if (!start(app, error)) {
        app_close(app);
        return NULL;
    }
    return app;
}

AppStatus app_frame(App *app, Error *error)
{
    const char *stats_path = app->request->frame_stats;
    if (!run_frame(app, error) ||
        (app->quit && stats_path && !frame_stats_write(&app->stats, stats_path, error))) {
        return APP_FAILED;
    }
    return app->quit ? APP_FINISHED : APP_RUNNING;
}

void app_keep_up(App *app)
{
    Game *game = app->game;
    Error ignored;
    if (!game) {
        return;
    }
    game->controls = (Controls){ 0 };
    if (game_update(game, &ignored) && game->session) {
        session_take_events(game->session);
        game->cues = (SoundCues){ 0 };
        renderer_cut(app->graphics.renderer);
    }
}

void app_expect_touch(App *app)
{
    events_expect_touch(app, true);
}

void app_pause(App *app)
{
    if (app->game && !app->plan.script && menu_page(&app->menu) == PAGE_NONE) {
        events_open_pause_menu(app);
    }
}

void app_save(App *app)
{
    preferences_file_save(app);
}

void app_hush(App *app, bool hushed)
{
    speaker_hush(app->speaker, hushed);
}

void app_note_fullscreen(App *app, bool fullscreen)
{
    app->preferences.fullscreen = fullscreen;
}

AppState app_state(const App *app)
{
    const PageId page = menu_page(&app->menu);
    return (AppState){
        .playing = app->game && page == PAGE_NONE,
        .at_top = page == PAGE_TITLE || page == PAGE_PAUSE,
        .alone = app->game && game_is_solo(app->game),
        .unsaved = app->menu.game.unsaved,
        .outdated = app->farewell == FAREWELL_VERSION,
    };
}

Nanos app_next_frame(const App *app)
{
    return app->graphics.window.next_frame;
}

void app_quit(App *app)
{
    app->quit = true;
}

void app_close(App *app)
{
    if (!app) {
        return;
    }
    preferences_file_save(app);
    game_end(app->game);
    local_game_stop(app->local);
    replay_viewer_close(app->viewer);
    server_list_destroy(app->browser);
    file_browser_close(&app->menu.files);
    shelf_free(&app->menu.templates);
    shelf_free(&app->menu.library);
    shelf_free(&app->menu.drafts);
    world_load_task_end(app->drop.loading);
    speaker_close(app->speaker);
    gamepads_close(&app->pads);
    world_thumbnails_destroy(app->menu.gallery);
    title_scene_destroy(app->title_scene);
    buffer_free(&app->stats.work);
    graphics_close(&app->graphics, app->hooks.before_unloading);
    local_game_close(app->local); /* Last, so that no window stands frozen while it saves. */
    free(app);
}
