#include "client/app/events.h"

#include "client/app/menu_actions.h"
#include "client/menu/handle_input.h"

static void click(App *app, Sound sound)
{
    speaker_play(app->speaker, (Cue){ sound, 1, 1 }, app->preferences.volume);
}

static void to_menu(App *app, MenuInput input)
{
    Menu *menu = &app->menu;
    const int32_t depth = menu->depth;
    const int32_t selected = menu->selections[depth];
    const MenuAction action = menu_handle(menu, input, canvas_size(app->menu_inputs.drawable));
    if (action != MENU_NONE || menu->depth != depth) {
        click(app, SOUND_CHOOSE);
    } else if (menu->selections[depth] != selected) {
        click(app, SOUND_MOVE);
    }
    if (menu->pages[depth] == PAGE_SETTINGS && menu->depth < depth) {
        menu_actions_save_preferences(app);
    }
    if (!menu_is_typing(menu)) { /* Leaving the name's field finishes it, as Enter does. */
        menu_actions_run(app, MENU_RENAME);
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

static void to_controls(App *app, const SDL_Event *event)
{
    Game *game = app->game;
    const Control control = controls_handle(&game->controls, &app->preferences.handling, event);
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

static void open_pause_menu(App *app)
{
    Game *game = app->game;
    game->controls = (Controls){ 0 };
    menu_show(&app->menu, PAGE_PAUSE);
    app->menu.stops_time = game_is_solo(game);
    const bool both = game->invitation.text[0] && game->lacks.text[0];
    error_set(&app->menu.message, "%s%s%s", game->invitation.text, both ? "\n" : "",
              game->lacks.text);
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
        to_chat(app->game, input);
        return;
    }
    if (page == PAGE_WAIT && event->type != SDL_MOUSEMOTION) {
        /* A key that is held from one world into the next must still count, and no other. */
        controls_handle(&app->game->controls, &app->preferences.handling, event);
        app->game->controls.tapped = 0;
    }
    if (page != PAGE_NONE) {
        to_menu(app, input);
    } else if (asks_for_pause(event, input)) {
        open_pause_menu(app);
    } else {
        to_controls(app, event);
    }
}

/* Text input is on only while typing, or an input method would swallow the keys that move. */
static void update_typing(App *app)
{
    const bool typing = is_chatting(app) || menu_is_typing(&app->menu);
    if (app->menu_inputs.typing != typing) {
        app->menu_inputs.typing = typing;
        app->menu_inputs.composition = (Composition){ 0 };
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

static void handle(App *app, SDL_Event *event)
{
    app->hooks.correct_event(app->hooks.context, event);
    gamepads_notice(&app->pads, event);
    app->quit |= event->type == SDL_QUIT;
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
        update_typing(app);
    }
}

void events_poll(App *app)
{
    const Window *window = &app->graphics.window;
    app->menu_inputs.drawable = window_extent(window);
    app->menu_inputs.window = window_size(window);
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
    window_hold_mouse(steering &&
                      (app->preferences.handling.mouse_look || game->controls.dragging));
}
