/* blupi-pictures: photographs worlds with the game's renderer, for their portals and the menus.
 * It tries many views of each, and keeps the one that has the most in it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/app/graphics.h"
#include "client/render/drawn_world.h"
#include "client/render/line_of_sight.h"
#include "client/render/world_thumbnails.h"
#include "shared/base/memory.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"
#include "shared/sim/step.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };
enum { ZOOM = 3, LANDMARKS = 8, BEARINGS = 4, SHADES = 8 };

static const char USAGE[] =
    "Usage: blupi-pictures OUTDIR [WORLD...]\n"
    "Writes OUTDIR/WORLD.png for each shipped WORLD, or else for all that the hub leads to.\n";

/* Where the search would choose a view that says less about the world. */
static const struct {
    const char *world;
    CameraPose pose;
} CHOSEN[] = {
    { "beacon", { .eye = { { 24, 30, -36 } }, .yaw = -22, .pitch = -1, .field = 52 } },
    { "clockwork", { .eye = { { 12, 34, -52 } }, .yaw = -16, .pitch = -4, .field = 66 } },
    { "locks", { .eye = { { -5, 23, -18 } }, .yaw = 13, .pitch = 14, .field = 56 } },
};

static Image shrunk(const Image *large)
{
    const Image small = image_create(PICTURE_PIXELS, PICTURE_PIXELS);
    for (int32_t i = 0; i < PICTURE_PIXELS * PICTURE_PIXELS; i++) {
        int32_t r = 0, g = 0, b = 0;
        for (int32_t j = 0; j < ZOOM * ZOOM; j++) {
            const Colour sample = *image_at(large, ZOOM * (i % PICTURE_PIXELS) + j % ZOOM,
                                            ZOOM * (i / PICTURE_PIXELS) + j / ZOOM);
            r += sample.r;
            g += sample.g;
            b += sample.b;
        }
        small.pixels[i] = (Colour){ (uint8_t)(r / (ZOOM * ZOOM)), (uint8_t)(g / (ZOOM * ZOOM)),
                                    (uint8_t)(b / (ZOOM * ZOOM)), UINT8_MAX };
    }
    return small;
}

/* The entropy of its colours, in bits. */
static float variety_of(const Image *image)
{
    enum { STEP = 256 / SHADES, PIXELS = PICTURE_PIXELS * PICTURE_PIXELS };
    int32_t counts[SHADES * SHADES * SHADES] = { 0 };
    for (const Colour *pixel = image->pixels; pixel < image->pixels + PIXELS; pixel++) {
        counts[(pixel->r / STEP * SHADES + pixel->g / STEP) * SHADES + pixel->b / STEP]++;
    }
    float bits = 0;
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const float share = (float)counts[i] / PIXELS;
        bits -= counts[i] > 0 ? share * log2f(share) : 0;
    }
    return bits;
}

static Image photograph(Graphics *graphics, const Scene *scene, CameraPose pose)
{
    const View view = view_of(pose, (Extent){ ZOOM * PICTURE_PIXELS, ZOOM * PICTURE_PIXELS });
    graphics_scene(graphics, &(Shot){ .scene = scene, .view = &view }, false);
    Image large = framebuffer_capture(view.extent);
    const Image small = shrunk(&large);
    image_free(&large);
    return small;
}

/* The exit, and then objects from all through the file, which is in the order of play. */
static vec3s landmark_of(const World *world, uint32_t number)
{
    for (uint32_t i = 0; number == 0 && i < world->object_count; i++) {
        if (world->objects[i].kind == OBJECT_EXIT) {
            return point_of(world->objects[i].route.from);
        }
    }
    return point_of(world->object_count > 0
                        ? world->objects[number * world->object_count / LANDMARKS].route.from
                        : world->spawn);
}

/* From 0 to 1: how little is close before the lens. */
static float openness_of(const Scene *scene, CameraPose pose)
{
    enum { RAYS = 5, FAR = 20 };
    float sum = 0;
    for (int32_t row = -RAYS / 2; row <= RAYS / 2; row++) {
        for (int32_t column = -RAYS / 2; column <= RAYS / 2; column++) {
            const vec3s way = direction_from_angles(pose.yaw + pose.field * (float)column / RAYS,
                                                    pose.pitch + pose.field * (float)row / RAYS);
            sum += line_of_sight_reach(&scene->moment, pose.eye, way, FAR, 0.1F);
        }
    }
    return sum / (RAYS * RAYS * FAR);
}

/* Returns false if the landmark could not be seen from there. */
static bool try_pose(const Scene *scene, uint32_t number, CameraPose *pose)
{
    const World *world = scene->moment.world;
    const bool side_on = world->view == VIEW_SIDE;
    const vec3s target = raised(landmark_of(world, number / BEARINGS), 1.5F);
    const float yaw = side_on ? 0
                              : (float)world->spawn_yaw / DEGREE + 30 +
                                    360.0F * (float)(number % BEARINGS) / BEARINGS;
    const vec3s back = glms_vec3_negate(direction_from_angles(yaw, side_on ? 8 : 20));
    const float distance = 24;
    *pose = (CameraPose){ moved(target, back, distance), yaw, side_on ? 6 : 13, 52 };
    return line_of_sight_reach(&scene->moment, target, back, distance, 0.5F) >= distance - 0.1F;
}

static Image best_picture(Graphics *graphics, const Scene *scene, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(CHOSEN); i++) {
        if (strcmp(CHOSEN[i].world, name) == 0) {
            return photograph(graphics, scene, CHOSEN[i].pose);
        }
    }
    const World *world = scene->moment.world;
    const CameraPose at_spawn = { raised(point_of(world->spawn), 1.5F),
                                  (float)world->spawn_yaw / DEGREE, 0, 60 };
    Image best = photograph(graphics, scene, at_spawn);
    float most = 0;
    for (uint32_t number = 0; number < LANDMARKS * BEARINGS; number++) {
        CameraPose pose;
        if (try_pose(scene, number, &pose)) {
            Image picture = photograph(graphics, scene, pose);
            const float merit = variety_of(&picture) * openness_of(scene, pose);
            image_free(merit > most ? &best : &picture);
            best = merit > most ? picture : best;
            most = fmaxf(most, merit);
        }
    }
    return best;
}

static bool write_picture(Graphics *graphics, const char *folder, const char *name, Error *error)
{
    Path path;
    World *world =
        shipped_world_find(name, &path, error) ? world_load_aloud(path.text, error) : NULL;
    if (!world) {
        return false;
    }
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_COOP);
    Progress progress;
    progress_init(&progress, world);
    const Scene scene = { .stage = &stage,
                          .moment = moment_of(world, &progress, TICKS_PER_SECOND),
                          .spectating = true };
    graphics_forget(graphics);
    Image picture = best_picture(graphics, &scene, name);
    snprintf(path.text, sizeof path.text, "%.2000s/%.100s.png", folder, name);
    const bool saved = image_save(&picture, path.text, error);
    image_free(&picture);
    progress_free(&progress);
    world_destroy(world);
    return saved;
}

/* A world that is missing does not keep the rest from their pictures. */
static bool report(Graphics *graphics, const char *folder, const char *name)
{
    Error error;
    const bool written = write_picture(graphics, folder, name, &error);
    if (!written) {
        fprintf(stderr, "blupi-pictures: %s\n", error.text);
    }
    return written;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-') {
        const bool asked = argc == 2 && strcmp(argv[1], "--help") == 0;
        fputs(USAGE, asked ? stdout : stderr);
        return asked ? STATUS_OK : STATUS_USAGE;
    }
    Error error;
    Graphics graphics;
    World *hub = NULL;
    const bool ready =
        graphics_open(&graphics, (Extent){ 640, 480 }, NULL, &error) &&
        (argc > 2 || (hub = world_load_aloud(shipped_world_path(FIRST_HUB_NAME).text, &error)));
    if (!ready) {
        fprintf(stderr, "blupi-pictures: %s\n", error.text);
    }
    bool all = ready;
    for (int i = 2; ready && i < argc; i++) {
        all &= report(&graphics, argv[1], argv[i]);
    }
    for (uint32_t i = 0; hub && i < hub->portal_count; i++) {
        all &= report(&graphics, argv[1], hub->portals[i].leads);
    }
    world_destroy(hub);
    graphics_close(&graphics, NULL);
    return all ? STATUS_OK : STATUS_FAILED;
}
