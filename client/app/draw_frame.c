#include "client/app/draw_frame.h"

#include "client/editor_ui/panels_draw.h"
#include "client/menu/menu_draw.h"
#include "client/settings/recent.h"
#include "client/ui/hud_draw.h"

/* As CameraInput.upright. */
static float upright_share(Extent extent)
{
    return fmaxf((float)extent.height / (float)extent.width - 1, 0);
}

static void show_backdrop(App *app, FrameInfo frame_info)
{
    Error error;
    if (!app->title_scene) {
        app->title_scene =
            title_scene_create(shipped_world_path(app->menu.worlds.names[0]).text, &error);
    }
    if (!app->title_scene) {
        graphics_blank(&app->graphics);
        return;
    }
    CameraPose pose;
    const Scene *scene = title_scene_at(app->title_scene, frame_info.time, &pose);
    const Extent extent = window_extent(&app->graphics.window);
    pose.field *= 1 + fminf(upright_share(extent), 1);
    const View view = view_of(pose, extent);
    graphics_scene(&app->graphics,
                   &(Shot){ scene, &view, frame_info.time, frame_info.elapsed, NULL, NULL },
                   frame_info.photograph);
}

static void show_waiting(App *app, FrameInfo frame_info)
{
    Menu *menu = &app->menu;
    const Game *game = app->game;
    if (menu_page(menu) == PAGE_NONE) { /* The pause menu stays open from world to world. */
        menu_show(menu, PAGE_WAIT);
    }
    if (menu_page(menu) == PAGE_WAIT) {
        error_set(&menu->message, "%s", game_activity(game, &menu->progress).text);
    }
    if (frame_info.unseen) {
        return;
    }
    graphics_blank(&app->graphics);
    if (game->typing) {
        chat_input_draw(&app->graphics.canvas, game->line.text, &app->menu_inputs.composition,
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
    app->menu.invitation = game->invitation;
    if (game->entered == 0 && game->invitation.count > 0) {
        menu_show(&app->menu, PAGE_INVITE);
    }
    game->entered = game->entered ? game->entered : game->now;
    if (game->world_shown == 0 || game->world_serial != scene->world_serial) {
        game->world_shown = game->now;
        game->world_serial = scene->world_serial;
        game->lacks = phrase("%s", scene->stage->world->lacks);
    }
    game->bearings.steering = controls_steering(scene->stage->world, scene->player);
    game->voting = scene->poll != NULL;
    if (menu_page(&app->menu) == PAGE_WAIT) {
        menu_show(&app->menu, PAGE_NONE);
    }
}

static View aim_camera(App *app, Controls *controls, const Scene *scene, float elapsed, float speed)
{
    controls_steer_camera(controls, &app->preferences.handling, &app->camera.camera_input, elapsed);
    app->camera.camera_input.field = (float)(app->preferences.field - USUAL_FIELD);
    const Extent extent = window_extent(&app->graphics.window);
    app->camera.camera_input.upright = upright_share(extent);
    return view_of(camera_update(&app->camera, scene, elapsed * speed), extent);
}

static Legend legend_of(const App *app)
{
    const Handling *handling = &app->preferences.handling;
    return (Legend){ &handling->bindings, app->pads.in_hand, app->by_touch, handling->stick_turns };
}

static bool hurts(Events events)
{
    return (events & DEATH_EVENTS) != 0;
}

static void play_sounds(App *app, Cues cues)
{
    for (uint32_t i = 0; i < cues.count; i++) {
        speaker_play(app->speaker, cues.items[i], app->preferences.volume);
    }
}

/* Draws the shot, and describes it for the HUD. */
static Hud hud_of(App *app, const Shot *shot, FrameInfo frame_info)
{
    const Game *game = app->game;
    return (Hud){
        .scene = shot->scene,
        .drawn = graphics_scene(&app->graphics, shot, frame_info.photograph),
        .subject = shot->subject,
        .legend = legend_of(app),
        .fingers = app->by_touch && !game->typing ? &game->controls.fingers : NULL,
        .now = game->now,
        .since_hurt = game->now - game->hurt,
        .since_entering = game->plan.script ? INT64_MAX : game->now - game->entered,
        .since_world = game->now - game->world_shown,
        .invitation = game->invitation.summary.text,
        .typing = game->typing ? game->line.text : NULL,
        .composition = &app->menu_inputs.composition,
        .net_graph = app->preferences.net_graph ? &game->net_graph : NULL,
        .medals_before = game->medals_before,
        .shows_scores = controls_holds(&game->controls, CONTROL_SCORES),
        .shows_emotes = game->controls.wheel.open,
        .under_menu = menu_page(&app->menu) != PAGE_NONE,
    };
}

static void show_panels(App *app)
{
    BuildMode *build = app->game->build;
    if (menu_page(&app->menu) == PAGE_NONE) {
        panels_draw(build->panels, &app->graphics.canvas, &build->icons,
                    &app->menu_inputs.composition);
    }
}

static void watch_building(App *app, const Scene *scene, FrameInfo frame_info)
{
    build_mode_watch(app->game->build, scene,
                     (BuildFacts){ app->graphics.surface, &app->preferences.handling, app->by_touch,
                                   app->pads.in_hand, app->game->typing, .time = frame_info.time });
}

static void show_editor(App *app, const Scene *scene, FrameInfo frame_info)
{
    static const float QUIETLY = 0.3F;
    Game *game = app->game;
    BuildMode *build = game->build;
    enter_scene(app, scene);
    const View view = view_of(editor_pose(build->editor), window_extent(&app->graphics.window));
    const Cues cues = sound_cues_hear(&game->cues, scene, &view, 0);
    const Sound sound = build_mode_take_sound(build);
    if (frame_info.unseen) {
        return;
    }
    play_sounds(app, cues);
    if (sound != SOUND_NONE) {
        speaker_play(app->speaker, (Cue){ sound, QUIETLY, QUIETLY }, app->preferences.volume);
    }

    const Shot shot = { scene, &view, in_seconds(game->now), game->paused ? 0 : frame_info.elapsed,
                        .overlay = build_mode_overlay(build, scene) };
    const Figure eye = { .position = { view.pose.eye.x, view.pose.eye.y, view.pose.eye.z } };
    Hud hud = hud_of(app, &shot, frame_info);
    hud.subject = &eye; /* From which a ping's distance is told. */
    hud.fingers = NULL;
    panels_draw_names(build->panels, &app->graphics.canvas, &view);
    hud_draw_for_builder(&app->graphics.canvas, &hud, build->panels->chat_top,
                         build->panels->chat_foot);
    show_panels(app);
}

/* These two return the loops that are to be heard. */
static LoopCues show_scene(App *app, const Scene *scene, FrameInfo frame_info)
{
    Game *game = app->game;
    enter_scene(app, scene);
    const View view = aim_camera(app, &game->controls, scene, frame_info.elapsed, 1);
    game->bearings.camera_yaw = view.pose.yaw;
    const Events events = session_take_events(game->session);
    game->hurt = hurts(events) ? game->now : game->hurt;
    const Cues cues = sound_cues_hear(&game->cues, scene, &view, events);
    if (frame_info.unseen) {
        return (LoopCues){ 0 };
    }
    play_sounds(app, cues);

    const Shot shot = { scene,
                        &view,
                        in_seconds(game->now),
                        game->paused ? 0 : frame_info.elapsed,
                        camera_subject(scene),
                        NULL };
    const Hud hud = hud_of(app, &shot, frame_info);
    game_grant_wishes(game, scene, hud.drawn);
    hud_draw(&app->graphics.canvas, &hud);
    if (scene->building) {
        show_panels(app);
    }
    return hud.under_menu ? (LoopCues){ 0 } : cues.loops;
}

static LoopCues show_replay(App *app, const Scene *scene, FrameInfo frame_info)
{
    enum { FASTEST_FELT = 2 }; /* Beyond this speed, sounds are a din and flashes a strobe. */
    ReplayViewer *viewer = app->viewer;
    const Playhead *head = replay_player_playhead(viewer->replay_player);
    const bool cut = replay_player_take_cut(viewer->replay_player);
    if (cut) {
        app->camera.placed = false;
        viewer->cues = (SoundCues){ 0 };
        renderer_cut(app->graphics.renderer);
    }
    const float speed = (float)head->speed;
    const View view =
        aim_camera(app, &viewer->controls, scene, frame_info.elapsed, fmaxf(speed, 1));
    const Events events = replay_player_take_events(viewer->replay_player);
    const Cues cues = sound_cues_hear(&viewer->cues, scene, &view, events);
    if (frame_info.unseen) {
        return (LoopCues){ 0 };
    }
    if (!cut && speed <= FASTEST_FELT) {
        viewer->hurt = hurts(events) ? viewer->watched : viewer->hurt;
        play_sounds(app, cues);
    }

    const Shot shot = { scene,
                        &view,
                        head->tick / TICKS_PER_SECOND,
                        head->paused ? 0 : frame_info.elapsed * speed,
                        camera_subject(scene),
                        NULL };
    const Hud hud = {
        .scene = scene,
        .drawn = graphics_scene(&app->graphics, &shot, frame_info.photograph),
        .subject = shot.subject,
        .legend = legend_of(app),
        .since_hurt = viewer->watched - viewer->hurt,
        .since_entering = INT64_MAX,
        .since_world = INT64_MAX,
        .invitation = "",
        .replay = head,
        .shows_scores = controls_holds(&viewer->controls, CONTROL_SCORES),
    };
    hud_draw(&app->graphics.canvas, &hud);
    const bool stopped = head->paused || replay_player_has_ended(viewer->replay_player);
    return stopped || speed > FASTEST_FELT ? (LoopCues){ 0 } : cues.loops;
}

void draw_frame(App *app, const Scene *scene, FrameInfo frame_info)
{
    LoopCues loops = { 0 };
    if (scene && scene->building) {
        watch_building(app, scene, frame_info);
    }
    if (app->viewer) {
        loops = show_replay(app, scene, frame_info);
    } else if (scene && scene->building && !scene->building->testing) {
        show_editor(app, scene, frame_info);
    } else if (scene) {
        loops = show_scene(app, scene, frame_info);
    } else if (app->game) {
        show_waiting(app, frame_info);
    } else if (!frame_info.unseen) {
        show_backdrop(app, frame_info);
    }
    speaker_set_loops(app->speaker, loops, app->preferences.volume);
    if (frame_info.unseen) {
        renderer_cut(app->graphics.renderer);
    } else {
        menu_draw(&app->menu, &app->graphics.canvas, &app->menu_inputs.composition,
                  frame_info.time);
    }
}
