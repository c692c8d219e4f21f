#include "client/app/window.h"

#include "client/render/framebuffer.h"
#include "shared/sim/units.h"

enum { USUAL_REFRESH_RATE = 60, FASTEST_RATE = 500 };

/* With no display SDL falls back on a driver that shows nothing, and does not say so. */
static bool is_invisible_by_accident(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool invisible = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return invisible && !(asked && *asked);
}

bool window_open(Window *window, Extent size, Error *error)
{
    *window = (Window){ 0 };
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); /* Or it comes in pieces of 31 bytes. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return FAIL(error, "no display: %s", SDL_GetError());
    }
    if (is_invisible_by_accident()) {
        return FAIL(error, "no display: check DISPLAY or WAYLAND_DISPLAY, or set "
                           "SDL_VIDEODRIVER=offscreen to run without a window");
    }
    window_choose_opengl();
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    window->handle = SDL_CreateWindow(
        "Blupi Online", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_StopTextInput();
    return window_start_opengl(window, error);
}

void window_close(Window *window)
{
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
}

Extent window_extent(const Window *window)
{
    Extent extent = { 0 };
    SDL_GL_GetDrawableSize(window->handle, &extent.width, &extent.height);
    return (Extent){ max_i32(extent.width, 1), max_i32(extent.height, 1) };
}

Extent window_size(const Window *window)
{
    Extent size = { 0 };
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return (Extent){ max_i32(size.width, 1), max_i32(size.height, 1) };
}

bool window_is_hidden(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

void window_place_candidates(Window *window, SDL_Rect beside)
{
    /* Only on a change, as it is a message to another program. */
    if (beside.h > 0 && !SDL_RectEquals(&beside, &window->candidates)) {
        SDL_SetTextInputRect(&beside);
    }
    window->candidates = beside;
}

void window_present(Window *window)
{
    SDL_GL_SwapWindow(window->handle);
    /* With no screen to wait for, Mesa would queue seconds of frames and then stall. */
    if (window->software) {
        glFinish();
    }
}

void window_plan_next_frame(Window *window, Nanos now)
{
    /* A little faster than the display, so that where vsync works it is vsync that waits. */
    SDL_DisplayMode mode = { 0 };
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    const int32_t rate = max_i32(mode.refresh_rate, USUAL_REFRESH_RATE) + 2;
    const int32_t shown_rate = window->vsync ? rate : FASTEST_RATE;
    /* Unseen, there is still an input to send for each tick. */
    const Nanos period = SECOND / (window_is_hidden(window) ? TICKS_PER_SECOND : shown_rate);
    window->next_frame = window->next_frame + period > now ? window->next_frame + period : now;
}
