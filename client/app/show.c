#include "client/app/show.h"

#include "client/settings/recent.h"
#include "client/ui/hud.h"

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

static void show_waiting(App *app, Beat beat)
{
    Menu *menu = &app->menu;
    const Game *game = app->game;
    if (menu_page(menu) == PAGE_NONE) { /* The pause menu stays open from world to world. */
        menu_show(menu, PAGE_WAIT);
    }
    if (menu_page(menu) == PAGE_WAIT) {
        error_set(&menu->message, "%s", game_activity(game, &menu->progress).text);
    }
    if (beat.unseen) {
        return;
    }
    display_blank(&app->display);
    if (game->typing) {
        chat_input_draw(&app->display.canvas, game->line.text, &app->gestures.composition,
                        game->now);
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
    const Cues cues = listener_hear(&game->listener, scene, &view, events);
    if (beat.unseen) {
        return;
    }
    play_sounds(app, cues);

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
        .composition = &app->gestures.composition,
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
    if (beat.unseen) {
        return;
    }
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

void show_frame(App *app, const Scene *scene, Beat beat)
{
    if (app->viewer) {
        show_replay(app, scene, beat);
    } else if (scene) {
        show_scene(app, scene, beat);
    } else if (app->game) {
        show_waiting(app, beat);
    } else if (!beat.unseen) {
        show_backdrop(app, beat);
    }
    if (beat.unseen) {
        renderer_cut(app->display.renderer);
    } else {
        menu_draw(&app->menu, &app->display.canvas, &app->gestures.composition, beat.time);
    }
}
