/* The client on Windows: the loop, its pace, and where its messages go. */
#include <winsock2.h> /* Before windows.h, which would bring in an older one. */

#include <SDL.h>
#include <timeapi.h>

#include "client/app/app.h"
#include "client/router/upnp.h"
#include "client/windows/modal_loop.h"
#include "client/windows/terminal.h"
#include "shared/platform/clock.h"

static bool sleep_until(void *context, Nanos until)
{
    (void)context;
    clock_sleep_until(until);
    return false;
}

/* A wait otherwise ends on a grid of 64 Hz, on which 60 ticks a second come unevenly. */
static void sharpen_timers(void)
{
    timeBeginPeriod(1);
    /* Or Windows 11 ignores that while the window is hidden, as a host's may well be. */
    enum { IGNORE_TIMER_RESOLUTION = 4 }; /* Which older headers lack. */
    PROCESS_POWER_THROTTLING_STATE throttling = {
        .Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION,
        .ControlMask = IGNORE_TIMER_RESOLUTION,
    };
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &throttling,
                          sizeof throttling);
}

/* Ctrl+C in a terminal, on a thread of the system's, does what closing the window does. */
static BOOL WINAPI ask_to_quit(DWORD signal)
{
    (void)signal;
    return SDL_PushEvent(&(SDL_Event){ .type = SDL_QUIT }) == 1;
}

static bool run(const Request *request, Error *error)
{
    const SystemHooks hooks = { .wait = sleep_until, .hosting.router = &UPNP_ROUTER };
    App *app = app_open(request, hooks, error);
    if (!app) {
        return false;
    }
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
    ModalLoop *stand_in = modal_loop_create(app, SDL_GL_GetCurrentWindow());
    AppStatus status = APP_RUNNING;
    while (status == APP_RUNNING) {
        clock_sleep_until(app_next_frame(app));
        status = app_frame(app, error);
    }
    modal_loop_destroy(stand_in);
    app_close(app);
    return status == APP_FINISHED;
}

int main(int argc, char **argv)
{
    Request request = { .launched = clock_now() };
    const Terminal terminal = terminal_open();
    ExitStatus status = STATUS_OK;
    if (!request_parse(&request, argc, argv, &status)) {
        terminal_show_output(&terminal, status != STATUS_OK);
        terminal_close(&terminal);
        return (int)status;
    }
    SDL_SetMainReady();
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){ 0 });
    sharpen_timers();
    Error error;
    if (!run(&request, &error)) {
        status = options_failure(CLIENT_PROGRAM, &error);
        terminal_show_error(&terminal, &error);
    }
    request_free(&request);
    terminal_close(&terminal);
    return (int)status;
}
