#include "client/app/graphics.h"

#include "shared/platform/file.h"

typedef struct ArtLoad {
    const char *skin;
    Art *art;
    Atlas atlas;
    Font *font;
    Error error;
} ArtLoad;

static int fetch_art(void *context)
{
    ArtLoad *load = context;
    load->art = art_load(path_of_asset("sprites").text, load->skin, &load->error);
    if (load->art) {
        load->font = font_open(&load->error);
        load->atlas = atlas_build(load->art);
    }
    return 0;
}

bool graphics_open(Graphics *graphics, Extent size, const char *skin, Error *error)
{
    /* Starting the driver is a long wait, in which the art and the font are made ready. */
    ArtLoad load = { .skin = skin };
    SDL_Thread *thread = SDL_CreateThread(fetch_art, "art", &load);
    if (!thread) {
        fetch_art(&load);
    }
    *graphics = (Graphics){ .art = NULL };
    graphics->gpu = window_open(&graphics->window, size, error) ? gpu_create(error) : NULL;
    SDL_WaitThread(thread, NULL);
    graphics->art = load.art;
    graphics->font = load.font;
    const bool ready = (load.font || FAIL(error, "%s", load.error.text)) && graphics->gpu &&
                       gpu_load_art(graphics->gpu, load.art, &load.atlas, error);
    atlas_free(&load.atlas);
    if (!ready) {
        gpu_destroy(graphics->gpu);
        graphics->gpu = NULL;
        return false;
    }
    graphics->renderer = renderer_create(graphics->gpu, graphics->art);
    canvas_init(&graphics->canvas, graphics->gpu, graphics->art, graphics->font, &graphics->driver);
    return true;
}

void graphics_close(Graphics *graphics, void (*before_unloading)(void))
{
    if (graphics->gpu) {
        canvas_free(&graphics->canvas);
        framebuffer_free(&graphics->screen);
        renderer_destroy(graphics->renderer);
        gpu_destroy(graphics->gpu);
    }
    font_close(graphics->font);
    art_destroy(graphics->art);
    if (before_unloading) {
        before_unloading();
    }
    window_close(&graphics->window);
}

void graphics_measure(Graphics *graphics)
{
    graphics->surface.window = window_size(&graphics->window);
    graphics->surface.drawable = window_extent(&graphics->window);
}

void graphics_forget(Graphics *graphics)
{
    renderer_destroy(graphics->renderer);
    graphics->renderer = renderer_create(graphics->gpu, graphics->art);
}

const DrawList *graphics_scene(Graphics *graphics, const Shot *shot, bool photograph)
{
    const DrawList *drawn = renderer_gather(graphics->renderer, shot);
    stopwatch_start(&graphics->driver);
    framebuffer_begin(&graphics->screen, shot->view->extent,
                      photograph || !graphics->window.software,
                      colour_of(shot->scene->stage->world->sky.horizon));
    renderer_draw(graphics->renderer, shot);
    framebuffer_finish(&graphics->screen);
    stopwatch_stop(&graphics->driver);
    graphics_measure(graphics);
    canvas_begin(&graphics->canvas, &graphics->surface);
    return drawn;
}

void graphics_blank(Graphics *graphics)
{
    const Extent extent = window_extent(&graphics->window);
    framebuffer_begin(&graphics->screen, extent, false, colour_of(0x2F6FC8));
    graphics_measure(graphics);
    canvas_begin(&graphics->canvas, &graphics->surface);
}

void graphics_present(Graphics *graphics)
{
    const Rect at = graphics->canvas.typing_at;
    const float scale = (float)graphics->surface.window.width / graphics->canvas.width;
    window_place_candidates(&graphics->window,
                            (SDL_Rect){ (int)(at.x * scale), (int)(at.y * scale),
                                        (int)(at.width * scale), (int)(at.height * scale) });
    window_present(&graphics->window);
}

bool graphics_save(const Graphics *graphics, const char *path, Error *error)
{
    Image image = framebuffer_capture(graphics->canvas.extent);
    const bool saved = image_save(&image, path, error);
    image_free(&image);
    return saved;
}
