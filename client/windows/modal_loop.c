#include "client/windows/modal_loop.h"

#include <SDL_syswm.h>
#include <commctrl.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/thread.h"
#include "shared/sim/units.h"

struct ModalLoop {
    App *app;
    HWND window;
    atomic_bool needed; /* While it is, the app is the thread's alone. */
};

static void keep_playing(void *context)
{
    ModalLoop *stand_in = context;
    for (;;) {
        clock_sleep_until(clock_now() + SECOND / TICKS_PER_SECOND / 2);
        if (!stand_in->needed) {
            return;
        }
        app_keep_up(stand_in->app);
    }
}

/* Each of those loops runs inside the default answer to one of these. */
static bool may_loop(UINT message)
{
    return message == WM_NCLBUTTONDOWN || message == WM_NCRBUTTONDOWN ||
           message == WM_CONTEXTMENU || message == WM_SYSCOMMAND;
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second,
                                   UINT_PTR id, DWORD_PTR context)
{
    (void)id;
    ModalLoop *stand_in =
        (ModalLoop *)context; /* NOLINT(performance-no-int-to-ptr): Windows' way. */
    if (!may_loop(message) || stand_in->needed) {
        return DefSubclassProc(window, message, first, second);
    }
    stand_in->needed = true;
    Thread *thread = thread_start(keep_playing, stand_in);
    const LRESULT result = DefSubclassProc(window, message, first, second);
    stand_in->needed = false;
    thread_join(thread);
    return result;
}

ModalLoop *modal_loop_create(App *app, SDL_Window *window)
{
    SDL_SysWMinfo system = { .subsystem = SDL_SYSWM_UNKNOWN };
    SDL_GetVersion(&system.version);
    ModalLoop *stand_in = memory_new(1, sizeof *stand_in);
    stand_in->app = app;
    if (SDL_GetWindowWMInfo(window, &system) && system.subsystem == SDL_SYSWM_WINDOWS) {
        stand_in->window = system.info.win.window;
        SetWindowSubclass(stand_in->window, on_message, 0, (DWORD_PTR)stand_in);
    }
    return stand_in;
}

void modal_loop_destroy(ModalLoop *stand_in)
{
    RemoveWindowSubclass(stand_in->window, on_message, 0);
    free(stand_in);
}
