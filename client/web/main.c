/* The client in a browser. The loop is the tab's: main returns at once, and library/tab.js calls
 * the functions that are marked to be kept alive. */
#include <emscripten.h>
#include <stdlib.h>

#include "client/app/app.h"
#include "client/web/canvas_window.h"
#include "client/web/tab.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"

typedef struct Client {
    Request request;
    App *app;
} Client;

void client_frame(Client *client);
void client_keep_up(Client *client);
void client_hidden(Client *client);
void client_lost_pointer(Client *client);
void client_fullscreen(Client *client, bool fullscreen);
void client_close(Client *client);

EMSCRIPTEN_KEEPALIVE void client_frame(Client *client)
{
    canvas_window_follow_page();
    app_hush(client->app, tab_is_silent());
    Error error = { "it was asked to" };
    if (app_frame(client->app, &error) != APP_RUNNING) {
        tab_fail(error.text);
        return;
    }
    const AppState state = app_state(client->app);
    const TabScreen menu = state.at_top ? SCREEN_TOP_MENU : SCREEN_INNER_MENU;
    tab_report(state.playing ? SCREEN_GAME : menu, SDL_IsTextInputActive(), state.outdated,
               state.unsaved);
}

/* In place of frames, while the browser gives none. */
EMSCRIPTEN_KEEPALIVE void client_keep_up(Client *client)
{
    app_keep_up(client->app);
}

EMSCRIPTEN_KEEPALIVE void client_hidden(Client *client)
{
    app_hush(client->app, true); /* Or an engine would drone on until the next frame. */
    app_save(client->app);       /* A phone ends a hidden tab without a word. */
    if (app_state(client->app).alone) {
        app_pause(client->app);
    }
}

/* The browser keeps to itself the Esc that frees the pointer. */
EMSCRIPTEN_KEEPALIVE void client_lost_pointer(Client *client)
{
    app_pause(client->app);
}

EMSCRIPTEN_KEEPALIVE void client_fullscreen(Client *client, bool fullscreen)
{
    app_note_fullscreen(client->app, fullscreen);
}

EMSCRIPTEN_KEEPALIVE void client_close(Client *client)
{
    app_close(client->app);
    request_free(&client->request);
    free(client);
}

int main(int argc, char **argv)
{
    Client *client = memory_new(1, sizeof *client);
    client->request = (Request){ .launched = clock_now(), .in_page = true };
    ExitStatus status = STATUS_OK;
    Error error = { "it cannot use what follows the ? in its link" };
    if (request_parse(&client->request, argc, argv, &status)) {
        const SystemHooks hooks = { .pick_file = tab_pick_world,
                                    .download = tab_download,
                                    .forgets_files = tab_refuses_storage() };
        client->app = app_open(&client->request, hooks, &error);
    }
    if (client->app) {
        if (tab_has_touch_screen()) {
            app_expect_touch(client->app);
        }
        tab_start(client);
    } else {
        tab_fail(error.text);
        request_free(&client->request);
        free(client);
    }
    return 0;
}
