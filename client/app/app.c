#include "client/app/app.h"

#include <stdlib.h>

#include "client/app/events.h"
#include "client/app/orders.h"
#include "client/settings/recent.h"
#include "client/ui/hud.h"
#include "shared/base/memory.h"

/* What every part of one frame needs to know. */
typedef struct Beat {
    double time; /* Seconds. */
    float elapsed;
    bool photograph;
} Beat;

static double in_seconds(Nanos time)
{
    return (double)time / (double)SECOND;
}

/* The network is asked about servers only while the player is looking at the answers. */
static void update_browser(App *app)
{
    const bool wanted = menu_page(&app->menu) == PAGE_JOIN;
    if (wanted && !app->browser) {
        app->browser = browser_create(true);
        const Recent recent = recent_load(app->request->plan.connection.data_dir);
        for (uint32_t i = 0; i < recent.count; i++) {
            browser_name(app->browser, recent.addresses[i]);
        }
    }
    if (wanted) {
        browser_update(app->browser, clock_now(), &app->menu.listings);
    } else {
        browser_destroy(app->browser);
        app->browser = NULL;
    }
}

static void show_backdrop(App *app, Beat beat)
{
    Error error;
    if (!app->showcase && app->menu.campaign.count > 0) {
        app->showcase = showcase_create(campaign_path(app->menu.campaign.names[0]).text, &error);
    }
    if (!app->showcase) {
        display_blank(&app->display);
        return;
    }
    Pose pose;
    const Scene *scene = showcase_scene(app->showcase, beat.time, &pose);
    const View view = view_of(pose, window_extent(&app->display.window));
    display_scene(&app->display, &(Shot){ scene, &view, beat.time, beat.elapsed }, beat.photograph);
}

static void show_waiting(App *app)
{
    Menu *menu = &app->menu;
    const Game *game = app->game;
    if (menu_page(menu) == PAGE_NONE) { /* The pause menu stays open from world to world. */
        menu_show(menu, PAGE_WAIT);
    }
    if (menu_page(menu) == PAGE_WAIT) {
        error_set(&menu->message, "%s", game_activity(game, &menu->progress).text);
    }
    display_blank(&app->display);
    if (game->typing) {
        chat_input_draw(&app->display.canvas, game->line.text, game->now);
    }
}

static void enter_scene(App *app, const Scene *scene)
{
    Game *game = app->game;
    const ConnectionSettings *connection = &game->plan.connection;
    if (game->entered == 0 && connection->address && !game->plan.script) {
        recent_add(connection->data_dir, connection->address);
    }
    game->entered = game->entered ? game->entered : game->now;
    game->side_on = scene->stage->world->view == VIEW_SIDE;
    if (menu_page(&app->menu) == PAGE_WAIT) {
        menu_show(&app->menu, PAGE_NONE);
    }
}

static View aim_camera(App *app, Helm *helm, const Scene *scene, float elapsed, float speed)
{
    helm_steer_gaze(helm, &app->preferences.handling, &app->camera.gaze, elapsed);
    app->camera.gaze.field = (float)(app->preferences.field - USUAL_FIELD);
    return view_of(camera_update(&app->camera, scene, elapsed * speed),
                   window_extent(&app->display.window));
}

static bool hurts(Events events)
{
    return (events & (EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL))) != 0;
}

static void play_sounds(App *app, Cues cues)
{
    for (uint32_t i = 0; i < cues.count; i++) {
        speaker_play(app->speaker, cues.items[i], app->preferences.volume);
    }
}

static void show_scene(App *app, const Scene *scene, Beat beat)
{
    Game *game = app->game;
    const Preferences *preferences = &app->preferences;
    enter_scene(app, scene);
    const View view = aim_camera(app, &game->helm, scene, beat.elapsed, 1);
    const Events events = session_take_events(game->session);
    game->hurt = hurts(events) ? game->now : game->hurt;
    play_sounds(app, listener_hear(&game->listener, scene, &view, events));

    const Shot shot = { scene, &view, in_seconds(game->now), game->paused ? 0 : beat.elapsed };
    const Hud hud = {
        .scene = scene,
        .drawn = display_scene(&app->display, &shot, beat.photograph),
        .subject = camera_subject(&app->camera, scene),
        .bindings = &preferences->handling.bindings,
        .now = game->now,
        .since_hurt = game->now - game->hurt,
        .since_entering = game->plan.script ? INT64_MAX : game->now - game->entered,
        .invitation = game->invitation.text,
        .typing = game->typing ? game->line.text : NULL,
        .net_graph = preferences->net_graph ? &game->net_graph : NULL,
        .shows_scores = helm_holds(&game->helm, CONTROL_SCORES),
        .under_menu = menu_page(&app->menu) != PAGE_NONE,
    };
    hud_draw(&app->display.canvas, &hud);
}

static void show_replay(App *app, const Scene *scene, Beat beat)
{
    enum { FASTEST_FELT = 2 }; /* Beyond this speed, sounds are a din and flashes a strobe. */
    Viewer *viewer = app->viewer;
    const Playhead *head = theatre_playhead(viewer->theatre);
    const bool cut = theatre_take_cut(viewer->theatre);
    if (cut) {
        app->camera.placed = false;
        viewer->listener = (Listener){ 0 };
        renderer_cut(app->display.renderer);
    }
    const float speed = (float)head->speed;
    const View view = aim_camera(app, &viewer->helm, scene, beat.elapsed, fmaxf(speed, 1));
    const Events events = theatre_take_events(viewer->theatre);
    const Cues cues = listener_hear(&viewer->listener, scene, &view, events);
    if (!cut && speed <= FASTEST_FELT) {
        viewer->hurt = hurts(events) ? viewer->watched : viewer->hurt;
        play_sounds(app, cues);
    }

    const Shot shot = { scene, &view, head->tick / TICKS_PER_SECOND,
                        head->paused ? 0 : beat.elapsed * speed };
    const Hud hud = {
        .scene = scene,
        .drawn = display_scene(&app->display, &shot, beat.photograph),
        .subject = camera_subject(&app->camera, scene),
        .bindings = &app->preferences.handling.bindings,
        .since_hurt = viewer->watched - viewer->hurt,
        .since_entering = INT64_MAX,
        .invitation = "",
        .replay = head,
        .shows_scores = helm_holds(&viewer->helm, CONTROL_SCORES),
    };
    hud_draw(&app->display.canvas, &hud);
}

static void present(App *app, const Scene *scene, Stopwatch *work)
{
    stopwatch_stop(work);
    window_present(&app->display.window);
    const Nanos now = clock_now();
    if (scene && app->request->frame_stats) {
        frame_stats_add(&app->stats, now, work->total - app->display.driver.total,
                        scene->other_count);
    }
    app->display.driver.total = 0;
    if (app->stats.first_frame == 0) {
        app->stats.first_frame = now;
        /* These can be slow to start, so the player gets something to look at first. */
        if (!app->request->plan.script) {
            app->speaker = speaker_open();
            SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        }
    }
    window_keep_pace(&app->display.window);
}

static bool is_over(const App *app)
{
    const Game *game = app->game;
    const Nanos duration = app->request->duration;
    if (app->viewer) {
        return (app->request->plan.script && theatre_has_ended(app->viewer->theatre)) ||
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
    const Nanos now = clock_now();
    if (app->viewer && !viewer_update(app->viewer, now - app->last_frame, error)) {
        return false;
    }
    const bool failed = app->game && !game_update(app->game, error);
    /* Ctrl-C reaches a local server too, whose going is then no failure. */
    app->quit |= signals_wait(app->signals, -1, 0) != 0 || is_over(app);
    if (failed && !app->quit && !orders_explain_failure(app, error)) {
        return false;
    }

    const Game *game = app->game;
    Session *session = game ? game->session : NULL;
    const bool ending =
        app->quit || (session && game->plan.script && session_script_played(session));
    const Beat beat = { in_seconds(now), (float)in_seconds(now - app->last_frame),
                        app->request->screenshot && !app->photographed && ending };
    app->last_frame = now;
    Scene scene;
    const bool playing = app->viewer || (session && session_scene(session, game->now, &scene));
    if (app->viewer) {
        scene = theatre_scene(app->viewer->theatre);
        show_replay(app, &scene, beat);
    } else if (playing) {
        show_scene(app, &scene, beat);
    } else if (game) {
        show_waiting(app);
    } else {
        show_backdrop(app, beat);
    }
    menu_draw(&app->menu, &app->display.canvas, beat.time);
    if (beat.photograph && !display_save(&app->display, app->request->screenshot, error)) {
        return FAIL(error, "cannot save the screenshot: %s", error->text);
    }
    app->photographed |= beat.photograph;
    present(app, playing ? &scene : NULL, &work);
    return true;
}

/* A world or a replay that cannot be loaded is reported before any window opens. */
static bool start_at_once(App *app, Error *error)
{
    app->plan = app->request->plan;
    if (app->request->replay) {
        app->viewer = viewer_open(app->request->replay, app->plan.script, error);
        return app->viewer != NULL;
    }
    if (!orders_start_game(app, error)) {
        return false;
    }
    LocalServer *server = &app->game->server;
    while (server->process != 0 && server->port == 0 && !app->quit) {
        app->quit = signals_wait(app->signals, server->console, clock_now() + SECOND / 20) != 0;
        if (!app->quit && !local_server_update(server, error)) {
            return false;
        }
    }
    return true;
}

static bool run(App *app, Error *error)
{
    const Request *request = app->request;
    app->menu.preferences = &app->preferences;
    menu_show(&app->menu, request->skips_title ? PAGE_NONE : PAGE_TITLE);
    orders_load_preferences(app);
    if (!campaign_load(&app->menu.campaign, error) ||
        (request->skips_title && !start_at_once(app, error)) ||
        !display_open(&app->display, request->size, request->skin, error)) {
        return false;
    }
    orders_obey(app, ORDER_APPLY);
    app->last_frame = clock_now();
    while (!app->quit) {
        if (!run_frame(app, error)) {
            return false;
        }
    }
    return !request->frame_stats || frame_stats_write(&app->stats, request->frame_stats, error);
}

bool app_run(const Request *request, Error *error)
{
    App *app = memory_new(1, sizeof *app);
    app->request = request;
    app->signals = signals_open(); /* Before any thread starts, as threads inherit the mask. */
    app->stats.launched = request->launched;
    const bool ran = run(app, error);

    orders_save_preferences(app);
    game_end(app->game);
    viewer_close(app->viewer);
    browser_destroy(app->browser);
    speaker_close(app->speaker);
    gamepads_close(&app->pads);
    display_close(&app->display);
    showcase_destroy(app->showcase);
    buffer_free(&app->stats.work);
    signals_close(app->signals);
    free(app);
    return ran;
}
