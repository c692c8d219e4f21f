/* The window on Linux and Windows, with OpenGL 3.3. */
#include "client/app/window.h"
#include "client/render/framebuffer.h"

void window_choose_opengl(void)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
}

bool window_start_opengl(Window *window, Error *error)
{
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return FAIL(error, "the game needs OpenGL 3.3, which this display does not offer: %s",
                    SDL_GetError());
    }
    /* ISO C has no cast from an object pointer to a function pointer, so the loader is cast. */
    if (gladLoadGL((GLADloadfunc)(GLADapiproc)SDL_GL_GetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        return FAIL(error, "the game needs OpenGL 3.3, and this driver is older");
    }
    window->software = framebuffer_is_software((const char *)glGetString(GL_RENDERER));
    return true;
}

void window_set_mode(Window *window, bool fullscreen, bool vsync)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_GL_SetSwapInterval(vsync); /* If this fails, next_frame sets the pace. */
    window->vsync = vsync;
}

void window_hold_mouse(bool held)
{
    if ((SDL_GetRelativeMouseMode() == SDL_TRUE) != held) {
        SDL_SetRelativeMouseMode(held ? SDL_TRUE : SDL_FALSE);
    }
}
