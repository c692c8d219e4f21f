#include "client/web/canvas_window.h"

#include <emscripten/html5.h>

#include "client/app/window.h"
#include "client/render/framebuffer.h"
#include "client/web/tab.h"

void window_choose_opengl(void)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
}

bool window_start_opengl(Window *window, Error *error)
{
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return FAIL(error, "the browser would not start WebGL 2: %s", SDL_GetError());
    }
    char renderer[256];
    tab_name_renderer(renderer, sizeof renderer);
    window->software = framebuffer_is_software(renderer);
    return true;
}

/* The whole page goes full screen, and the browser always waits for the display. */
void window_set_mode(Window *window, bool fullscreen, bool vsync)
{
    (void)window, (void)vsync;
    tab_set_fullscreen(fullscreen);
}

/* Not through SDL, which would not notice that the browser has taken the pointer back. */
void window_hold_mouse(bool held)
{
    tab_hold_pointer(held);
}

void canvas_window_follow_page(void)
{
    SDL_Window *window = SDL_GL_GetCurrentWindow();
    double width = 0;
    double height = 0;
    emscripten_get_element_css_size("#canvas", &width, &height);
    Extent size = { 0 };
    SDL_GetWindowSize(window, &size.width, &size.height);
    if ((int)width != size.width || (int)height != size.height) {
        SDL_SetWindowSize(window, (int)width, (int)height);
    }
}
