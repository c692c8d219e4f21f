/* The client on Linux: the loop, its pace, and signals. */
#include <signal.h>

#include "client/app/app.h"
#include "client/linux/hosted_site.h"
#include "client/linux/leak_check.h"
#include "client/linux/x11_modifiers.h"
#include "client/router/upnp.h"
#include "shared/platform/clock.h"
#include "shared/platform/signals.h"

typedef struct System {
    Signals signals;
    X11Key latest_key;
} System;

static bool wait_for_signal(void *context, Nanos until)
{
    const System *system = context;
    return signals_wait(system->signals, until);
}

static void correct_event(void *context, SDL_Event *event)
{
    System *system = context;
    x11_keys_correct(&system->latest_key, event);
}

static bool run(const Request *request, System *system, Error *error)
{
    const SystemHooks hooks = { system, wait_for_signal, correct_event, leak_check,
                                .hosting = { &UPNP_ROUTER, hosted_site_open } };
    App *app = app_open(request, hooks, error);
    if (!app) {
        return false;
    }
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE); /* For x11_keys_correct. */
    AppStatus status = APP_RUNNING;
    while (status == APP_RUNNING) {
        if (signals_wait(system->signals, app_next_frame(app))) {
            app_quit(app);
        }
        status = app_frame(app, error);
    }
    app_close(app);
    return status == APP_FINISHED;
}

int main(int argc, char **argv)
{
    Request request = { .launched = clock_now() };
    ExitStatus status = STATUS_OK;
    if (!request_parse(&request, argc, argv, &status)) {
        return (int)status;
    }
    System system = { .signals = signals_open() };
    signal(SIGXFSZ, SIG_IGN); /* A limit on file size is then one more kind of full disk. */
    Error error;
    const bool ran = run(&request, &system, &error);
    signals_close(system.signals);
    request_free(&request);
    return (int)(ran ? STATUS_OK : options_failure(CLIENT_PROGRAM, &error));
}
