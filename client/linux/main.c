/* The client on Linux: the loop, its pace, and signals. */
#include "client/app/app.h"
#include "client/linux/leak_check.h"
#include "client/linux/x11_keys.h"
#include "shared/platform/clock.h"
#include "shared/platform/signals.h"

static void correct_event(void *context, SDL_Event *event)
{
    x11_keys_correct(context, event);
}

static bool run_frames(App *app, Signals signals, Error *error)
{
    AppStatus status = APP_RUNNING;
    while (status == APP_RUNNING) {
        if (signals_wait(signals, app_next_frame(app))) {
            app_quit(app);
        }
        status = app_frame(app, error);
    }
    return status == APP_FINISHED;
}

int main(int argc, char **argv)
{
    Request request = { .launched = clock_now() };
    ExitStatus status = STATUS_OK;
    if (!request_parse(&request, argc, argv, &status)) {
        return (int)status;
    }
    const Signals signals = signals_open(); /* Before any thread, as each inherits the mask. */
    X11Key latest_key = { .known = false };
    Error error;
    App *app = app_open(&request, (SystemHooks){ correct_event, &latest_key, leak_check }, &error);
    if (app) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE); /* For x11_keys_correct. */
    }
    const bool ran = app && run_frames(app, signals, &error);
    app_close(app);
    signals_close(signals);
    return (int)(ran ? STATUS_OK : options_failure(CLIENT_PROGRAM, &error));
}
