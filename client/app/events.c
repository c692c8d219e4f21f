#include "client/app/events.h"

#include "client/app/orders.h"

static void click(App *app, Sound sound)
{
    speaker_play(app->speaker, (Cue){ sound, 1, 1 }, app->preferences.volume);
}

static void to_menu(App *app, Gesture gesture)
{
    Menu *menu = &app->menu;
    const int32_t depth = menu->depth;
    const int32_t selected = menu->selections[depth];
    const Order order = menu_handle(menu, gesture, canvas_size(app->gestures.drawable));
    if (order != ORDER_NONE || menu->depth != depth) {
        click(app, SOUND_CHOOSE);
    } else if (menu->selections[depth] != selected) {
        click(app, SOUND_MOVE);
    }
    if (menu->pages[depth] == PAGE_SETTINGS && menu->depth < depth) {
        orders_save_preferences(app);
    }
    if (!menu_is_typing(menu)) { /* Leaving the name's field finishes it, as Enter does. */
        orders_obey(app, ORDER_RENAME);
    }
    orders_obey(app, order);
}

static void to_chat(Game *game, Gesture gesture)
{
    gesture_edit(gesture, &game->line);
    if (gesture.kind == GESTURE_ACCEPT && game->line.text[0]) {
        session_say(game->session, game->line.text);
    }
    game->typing = gesture.kind != GESTURE_ACCEPT && gesture.kind != GESTURE_BACK;
}

static void to_controls(App *app, const SDL_Event *event)
{
    Game *game = app->game;
    const Control control = helm_handle(&game->helm, &app->preferences.handling, event);
    if (control == CONTROL_CHAT) {
        game->helm = (Helm){ 0 };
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
    game->helm = (Helm){ 0 };
    menu_show(&app->menu, PAGE_PAUSE);
    app->menu.stops_time = game_is_solo(game);
    error_set(&app->menu.message, "%s", game->invitation.text);
}

/* Not the pad's B, which is too near the jump. */
static bool asks_for_pause(const SDL_Event *event, Gesture gesture)
{
    return gesture.kind == GESTURE_BACK && (event->type != SDL_CONTROLLERBUTTONDOWN ||
                                            event->cbutton.button == SDL_CONTROLLER_BUTTON_START);
}

/* A line that is begun at the results goes on through the wait for the next world. */
static bool is_chatting(const App *app)
{
    return app->game && app->game->typing;
}

static void route(App *app, const SDL_Event *event)
{
    const Gesture gesture = gesture_read(&app->gestures, event);
    const PageId page = menu_page(&app->menu);
    const bool may_cancel = page == PAGE_WAIT && gesture.kind == GESTURE_CLICK;
    if (is_chatting(app) && !may_cancel) {
        to_chat(app->game, gesture);
        return;
    }
    if (page == PAGE_WAIT && event->type != SDL_MOUSEMOTION) {
        /* A key that is held from one world into the next must still count, and no other. */
        helm_handle(&app->game->helm, &app->preferences.handling, event);
        app->game->helm.tapped = 0;
    }
    if (page != PAGE_NONE) {
        to_menu(app, gesture);
    } else if (asks_for_pause(event, gesture)) {
        open_pause_menu(app);
    } else {
        to_controls(app, event);
    }
}

/* Text input is on only while typing, or an input method would swallow the keys that move. */
static void update_typing(App *app)
{
    const bool typing = is_chatting(app) || menu_is_typing(&app->menu);
    if (app->gestures.typing != typing) {
        app->gestures.typing = typing;
        app->gestures.composition = (Composition){ 0 };
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

static void handle(App *app, SDL_Event *event)
{
    x11_keys_correct(&app->x11_key, event);
    gamepads_notice(&app->pads, event);
    app->quit |= event->type == SDL_QUIT;
    if (event->type == SDL_KEYDOWN) {
        app->gestures.absent = keys_absent_letters(); /* The layout can change at any time. */
    }
    if (app->request->plan.script) {
        return;
    }
    if (app->viewer) {
        app->quit |= !viewer_handle(app->viewer, &app->gestures, &app->preferences.handling, event);
    } else {
        route(app, event);
        update_typing(app);
    }
}

void events_poll(App *app)
{
    const Window *window = &app->display.window;
    app->gestures.drawable = window_extent(window);
    app->gestures.window = window_size(window);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(app, &event);
        if (event.type == SDL_TEXTEDITING_EXT) {
            SDL_free(event.editExt.text);
        }
    }
    if (app->viewer) {
        Helm *helm = &app->viewer->helm;
        helm->pad = gamepads_read(&app->pads);
        helm->pad.orbits = true; /* There is nobody for the stick to turn. */
        window_hold_mouse(helm->dragging);
        return;
    }
    update_typing(app);

    Game *game = app->game;
    const PageId page = menu_page(&app->menu);
    const bool steering = page == PAGE_NONE && !game->typing && !app->request->plan.script &&
                          !window_is_hidden(window);
    if (game) {
        game->helm.pad = steering ? gamepads_read(&app->pads) : (PadState){ 0 };
        game_pause(game, page != PAGE_NONE && page != PAGE_WAIT);
    }
    window_hold_mouse(steering && (app->preferences.handling.mouse_look || game->helm.dragging));
}
