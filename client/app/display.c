#include "client/app/display.h"

#include "shared/platform/file.h"

typedef struct ArtLoad {
    const char *skin;
    Art *art;
    Font *font;
    Error error;
} ArtLoad;

static int fetch_art(void *context)
{
    ArtLoad *load = context;
    load->art = art_load(path_of_asset("sprites").text, load->skin, &load->error);
    load->font = load->art ? font_open(&load->error) : NULL;
    return 0;
}

bool display_open(Display *display, Extent size, const char *skin, Error *error)
{
    /* Starting the driver is a long wait, in which the sheets and the font are loaded. */
    ArtLoad load = { .skin = skin };
    SDL_Thread *thread = SDL_CreateThread(fetch_art, "art", &load);
    if (!thread) {
        fetch_art(&load);
    }
    *display = (Display){ .art = NULL };
    const bool opened = window_open(&display->window, size, error);
    SDL_WaitThread(thread, NULL);
    display->art = load.art;
    display->font = load.font;
    if (!display->font) {
        return FAIL(error, "%s", load.error.text);
    }
    if (!opened) {
        return false;
    }
    display->gpu = gpu_create(display->art, error);
    if (!display->gpu) {
        return false;
    }
    display->renderer = renderer_create(display->gpu, display->art);
    canvas_init(&display->canvas, display->gpu, display->art, display->font, &display->driver);
    return true;
}

void display_close(Display *display, void (*before_unloading)(void))
{
    if (display->gpu) {
        canvas_free(&display->canvas);
        screen_free(&display->screen);
        renderer_destroy(display->renderer);
        gpu_destroy(display->gpu);
    }
    font_close(display->font);
    art_destroy(display->art);
    before_unloading();
    window_close(&display->window);
}

void display_forget(Display *display)
{
    renderer_destroy(display->renderer);
    display->renderer = renderer_create(display->gpu, display->art);
}

const DrawList *display_scene(Display *display, const Shot *shot, bool photograph)
{
    const DrawList *drawn = renderer_gather(display->renderer, shot);
    stopwatch_start(&display->driver);
    screen_begin(&display->screen, shot->view->extent, photograph || !display->window.software,
                 colour_of(shot->scene->stage->world->sky.horizon));
    renderer_draw(display->renderer, shot);
    screen_finish(&display->screen);
    stopwatch_stop(&display->driver);
    canvas_begin(&display->canvas, shot->view->extent);
    return drawn;
}

void display_blank(Display *display)
{
    const Extent extent = window_extent(&display->window);
    screen_begin(&display->screen, extent, false, colour_of(0x2F6FC8));
    canvas_begin(&display->canvas, extent);
}

void display_present(Display *display)
{
    const Rect at = display->canvas.typing_at;
    const float scale = (float)window_size(&display->window).width / display->canvas.width;
    window_place_candidates(&display->window,
                            (SDL_Rect){ (int)(at.x * scale), (int)(at.y * scale),
                                        (int)(at.width * scale), (int)(at.height * scale) });
    window_present(&display->window);
}

bool display_save(const Display *display, const char *path, Error *error)
{
    Image image = screen_capture(display->canvas.extent);
    const bool saved = image_save(&image, path, error);
    image_free(&image);
    return saved;
}
