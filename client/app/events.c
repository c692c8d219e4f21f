#include "client/app/events.h"

#include "client/app/dropped_files.h"
#include "client/app/menu_actions.h"
#include "client/app/preferences_file.h"
#include "client/menu/handle_input.h"

static void click(App *app, Sound sound)
{
    speaker_play(app->speaker, (Cue){ sound, 1, 1 }, app->preferences.volume);
}

static void to_menu(App *app, MenuInput input)
{
    Menu *menu = &app->menu;
    const int32_t depth = menu->stack.depth;
    const int32_t selected = menu->stack.selections[depth];
    const MenuAction action = menu_handle(menu, input, surface_size(&app->graphics.surface));
    if (action != MENU_NONE || menu->stack.depth != depth) {
        click(app, SOUND_CHOOSE);
    } else if (menu->stack.selections[depth] != selected) {
        click(app, SOUND_MOVE);
    }
    const PageId page = menu->stack.pages[depth];
    if ((page == PAGE_SETTINGS || page == PAGE_WARDROBE) && menu->stack.depth < depth) {
        preferences_file_save(app);
    }
    if (!menu_is_typing(menu)) { /* Leaving a field finishes it, as Enter does. */
        menu_actions_run(app, page == PAGE_GUESTS ? MENU_LOCK : MENU_RENAME);
    }
    menu_actions_run(app, action);
}

static void to_chat(Game *game, MenuInput input)
{
    menu_input_edit(input, &game->line);
    if (input.kind == MENU_INPUT_ACCEPT && game->line.text[0]) {
        session_say(game->session, game->line.text);
    }
    game->typing = input.kind != MENU_INPUT_ACCEPT && input.kind != MENU_INPUT_BACK;
}

void events_open_pause_menu(App *app)
{
    Game *game = app->game;
    game->controls = (Controls){ 0 };
    game->typing = false;
    game_pause(game, true);
    menu_show(&app->menu, PAGE_PAUSE);
}

static void obey(App *app, Control control)
{
    Game *game = app->game;
    if (control == CONTROL_CHAT) {
        game->controls = (Controls){ 0 };
        game->line = (LineEditor){ 0 };
        game->typing = true;
    } else if (control == CONTROL_VOTE_YES || control == CONTROL_VOTE_NO) {
        session_say(game->session, control == CONTROL_VOTE_YES ? "/yes" : "/no");
    } else if (control == CONTROL_NET_GRAPH) {
        app->preferences.net_graph = !app->preferences.net_graph;
    }
}

static bool is_of_a_finger(const SDL_Event *event)
{
    return event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION;
}

static TouchButton to_fingers(App *app, const SDL_TouchFingerEvent *event)
{
    const vec2s size = surface_size(&app->graphics.surface);
    const vec2s point = surface_finger(&app->graphics.surface, event->x, event->y);
    return controls_touch(&app->game->controls, &app->preferences.handling,
                          (TouchArea){ size.x, size.y, .voting = app->game->voting,
                                       .in_company = app->game->in_company },
                          (FingerEvent){ event->type, event->fingerId, point.x, point.y });
}

static void to_controls(App *app, const SDL_Event *event)
{
    if (!is_of_a_finger(event)) {
        obey(app, controls_handle(&app->game->controls, &app->preferences.handling, event));
        return;
    }
    app->menu_inputs.finger.down = false; /* Or lifting it would tap a menu that opens meanwhile. */
    const TouchButton button = to_fingers(app, &event->tfinger);
    if (button == TOUCH_MENU) {
        events_open_pause_menu(app);
    } else if (button != TOUCH_NO_BUTTON) {
        obey(app, TOUCH_BUTTONS[button].control);
    }
}

static void toggle_test(App *app)
{
    build_mode_toggle_test(app->game->build);
    app->game->controls = (Controls){ 0 };
    app->game->cues = (SoundCues){ 0 };
    app->camera = (Camera){ .camera_input.zoom = app->camera.camera_input.zoom };
    renderer_cut(app->graphics.renderer);
}

static void to_panels(App *app, const SDL_Event *event, MenuInput input)
{
    BuildMode *build = app->game->build;
    if (!panels_are_laid_out(build->panels)) {
        return;
    }
    app->menu_inputs.finger.down = false; /* As in to_controls. */
    const AppRequest errand = panels_handle(build->panels, event, input);
    if (errand.clicked) {
        click(app, SOUND_MOVE);
    }
    if (errand.command == COMMAND_PLAY) {
        toggle_test(app);
    } else if (errand.command == COMMAND_CHECK) {
        build_mode_check(build);
    } else if (errand.command == COMMAND_STOP_CHECK) {
        checker_cancel(build->checker);
    } else if (errand.command == COMMAND_SAVE) {
        menu_ask_to_save(&app->menu);
    } else if (errand.command == COMMAND_MENU) {
        events_open_pause_menu(app);
    } else if (errand.control == CONTROL_PING) {
        build_mode_ping(build);
    } else {
        obey(app, errand.command == COMMAND_CHAT ? CONTROL_CHAT : errand.control);
    }
}

/* Not the pad's B, which is too near the jump. */
static bool asks_for_pause(const SDL_Event *event, MenuInput input)
{
    return input.kind == MENU_INPUT_BACK && (event->type != SDL_CONTROLLERBUTTONDOWN ||
                                             event->cbutton.button == SDL_CONTROLLER_BUTTON_START);
}

/* A line that is begun at the results goes on through the wait for the next world. */
static bool is_chatting(const App *app)
{
    return app->game && app->game->typing;
}

static void route(App *app, const SDL_Event *event)
{
    const MenuInput input = menu_input_read(&app->menu_inputs, event);
    const PageId page = menu_page(&app->menu);
    const bool may_cancel = page == PAGE_WAIT && input.kind == MENU_INPUT_CLICK;
    if (is_chatting(app) && !may_cancel) {
        const bool tapped = event->type == SDL_FINGERUP && input.kind == MENU_INPUT_CLICK;
        to_chat(app->game, tapped ? (MenuInput){ .kind = MENU_INPUT_BACK } : input);
        return;
    }
    if (page == PAGE_WAIT && event->type != SDL_MOUSEMOTION) {
        /* A key that is held from one world into the next must still count, and no other. */
        controls_handle(&app->game->controls, &app->preferences.handling, event);
        if (event->type == SDL_FINGERUP || event->type == SDL_FINGERMOTION) {
            to_fingers(app, &event->tfinger);
        }
        app->game->controls.tapped = 0;
    }
    if (page != PAGE_NONE) {
        to_menu(app, input);
    } else if (build_mode_is_editing(app->game->build)) {
        to_panels(app, event, input);
    } else if (build_mode_is_testing(app->game->build) &&
               panels_are_called_back(app->game->build->panels, event)) {
        toggle_test(app);
    } else if (input.kind == MENU_INPUT_BACK && app->game->controls.wheel.open) {
        app->game->controls.wheel.open = false;
    } else if (asks_for_pause(event, input)) {
        events_open_pause_menu(app);
    } else {
        to_controls(app, event);
    }
}

/* Whether the hands are on the panels. */
static bool is_at_panels(const App *app)
{
    return app->game && build_mode_is_editing(app->game->build) &&
           menu_page(&app->menu) == PAGE_NONE && !is_chatting(app);
}

/* Text input is on only while typing, or an input method would swallow the keys that move. */
static void update_typing(App *app)
{
    const bool typing = is_chatting(app) || menu_is_typing(&app->menu) ||
                        (is_at_panels(app) && app->game->build->panels->typing);
    if (app->menu_inputs.typing != typing) {
        app->menu_inputs.typing = typing;
        app->menu_inputs.composition = (Composition){ 0 };
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void events_expect_touch(App *app, bool by_touch)
{
    app->by_touch = app->menu.by_touch = by_touch;
    app->graphics.surface.for_fingers |= by_touch;
    app->menu_inputs.surface = app->graphics.surface;
}

/* A phone's own keyboard sends keys too, but only while there is typing. */
static void notice_hands(App *app, const SDL_Event *event)
{
    /* In a menu the first tap must be over, as it was aimed at the layout that this replaces. */
    if (event->type == SDL_FINGERUP ||
        (event->type == SDL_FINGERDOWN && menu_page(&app->menu) == PAGE_NONE)) {
        app->pads.in_hand = PAD_UNUSED;
        events_expect_touch(app, true);
    } else if (app->pads.in_hand != PAD_UNUSED ||
               (event->type == SDL_KEYDOWN && !app->menu_inputs.typing)) {
        events_expect_touch(app, false);
    }
}

/* Closing the window a second time answers the question that the first may raise. */
static void ask_to_quit(App *app)
{
    if (app->game) {
        app->game->controls = (Controls){ 0 };
        app->game->typing = false;
    }
    menu_actions_run(app, menu_ask_to_leave(&app->menu, MENU_QUIT));
}

static void handle(App *app, SDL_Event *event)
{
    if (app->hooks.correct_event) {
        app->hooks.correct_event(app->hooks.context, event);
    }
    gamepads_notice(&app->pads, event);
    dropped_files_handle(app, event);
    if (event->type == SDL_QUIT) {
        ask_to_quit(app);
    }
    if (event->type == SDL_KEYDOWN) {
        app->menu_inputs.absent = keys_absent_letters(); /* The layout can change at any time. */
    }
    if (app->request->plan.script) {
        return;
    }
    if (app->viewer) {
        app->quit |= !replay_viewer_handle(app->viewer, &app->menu_inputs,
                                           &app->preferences.handling, event);
    } else {
        route(app, event);
        notice_hands(app, event);
        update_typing(app);
    }
}

void events_poll(App *app)
{
    const Window *window = &app->graphics.window;
    graphics_measure(&app->graphics);
    app->menu_inputs.surface = app->graphics.surface;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(app, &event);
        if (event.type == SDL_TEXTEDITING_EXT) {
            SDL_free(event.editExt.text);
        }
    }
    if (app->viewer) {
        Controls *controls = &app->viewer->controls;
        controls->pad = gamepads_read(&app->pads);
        controls->pad.orbits = true; /* There is nobody for the stick to turn. */
        window_hold_mouse(controls->dragging);
        return;
    }
    update_typing(app);

    Game *game = app->game;
    const PageId page = menu_page(&app->menu);
    const bool steering = page == PAGE_NONE && !game->typing && !app->request->plan.script &&
                          !window_is_hidden(window);
    if (game) {
        const bool in_menu = page != PAGE_NONE && page != PAGE_WAIT;
        controls_set_pad(&game->controls, steering ? gamepads_read(&app->pads) : (PadState){ 0 },
                         in_menu);
        game_pause(game, in_menu);
    }
    window_hold_mouse(steering && !app->by_touch && !build_mode_is_editing(game->build) &&
                      (app->preferences.handling.mouse_look || game->controls.dragging));
}

void events_run_editor(App *app, float elapsed)
{
    Game *game = app->game;
    if (!game || !game->session || !session_document(game->session)) {
        return;
    }
    if (!game->build) {
        game->build = build_mode_create(game->session, app->preferences.has_built);
    }
    if (!is_at_panels(app)) {
        panels_let_go(game->build->panels);
    }
    build_mode_update(game->build, window_extent(&app->graphics.window), game->controls.pad,
                      elapsed);
    app->preferences.has_built = panels_lesson(game->build->panels) == LESSON_COUNT;
}
