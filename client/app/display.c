#include "client/app/display.h"

#include "client/ui/loading.h"
#include "shared/base/file.h"

static double in_seconds(Nanos time)
{
    return (double)time / (double)SECOND;
}

bool display_open(Display *display, Extent size, Error *error)
{
    *display = (Display){ .art = art_load(path_of_asset("sprites").text, error) };
    if (!display->art || !window_open(&display->window, size, error)) {
        return false;
    }
    display->gpu = gpu_create(display->art, error);
    if (!display->gpu) {
        return false;
    }
    display->renderer = renderer_create(display->gpu, display->art);
    return canvas_init(&display->canvas, display->gpu, display->art, error);
}

void display_close(Display *display)
{
    if (display->gpu) {
        canvas_free(&display->canvas);
        screen_free(&display->screen);
        renderer_destroy(display->renderer);
        gpu_destroy(display->gpu);
    }
    art_destroy(display->art);
    window_close(&display->window);
}

void display_scene(Display *display, Hud hud, bool photograph)
{
    const Extent extent = window_extent(&display->window);
    const float elapsed = (float)in_seconds(hud.now - display->last_frame);
    display->last_frame = hud.now;
    const View view = view_of(camera_update(&display->camera, hud.scene, elapsed), extent);
    const Shot shot = { hud.scene, &view, in_seconds(hud.now), elapsed };

    screen_begin(&display->screen, extent, photograph || !display->window.software,
                 colour_of(hud.scene->stage->world->sky.horizon));
    hud.drawn = renderer_draw(display->renderer, &shot);
    screen_finish(&display->screen);

    hud.subject = camera_subject(&display->camera, hud.scene);
    canvas_begin(&display->canvas, extent);
    hud_draw(&display->canvas, &hud);
}

void display_loading(Display *display, const char *activity, float progress, Nanos now)
{
    const Extent extent = window_extent(&display->window);
    screen_begin(&display->screen, extent, false, colour_of(0x2F6FC8));
    canvas_begin(&display->canvas, extent);
    loading_draw(&display->canvas, activity, progress, in_seconds(now));
}

bool display_save(const Display *display, const char *path, Error *error)
{
    Image image = screen_capture(display->canvas.extent);
    const bool saved = image_save(&image, path, error);
    image_free(&image);
    return saved;
}
