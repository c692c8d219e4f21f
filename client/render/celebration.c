#include "client/render/celebration.h"

#include <cglm/ease.h>

#include "client/render/billboards.h"
#include "client/render/solids.h"
#include "shared/base/memory.h"

enum { ROCKETS = 14, SPARKS = 40, TRAIL = 3, CONFETTI = 420 };

static const double ROCKET_SECONDS = 2.6;
static const float CLIMB = 0.25F; /* The share of that before it bursts. */
static const uint32_t COLOURS[] = { 0xFF3850, 0xFFD020, 0x30E060, 0x30C8FF, 0xFF68E0, 0xFF9020 };

/* From 0 to 1. Numbers in a row come out evenly spread, and differently for each `kind`. */
static float spread(int64_t number, int32_t kind)
{
    static const double STEPS[] = { 0.8191725134, 0.6710436067, 0.5497004779 };
    return (float)fmod((double)number * STEPS[kind], 1);
}

/* As the sky does, they keep their distance. */
static vec3s burst_place(const DrawList *list, int64_t number, float *size)
{
    const View *view = list->view;
    if (draw_list_is_side_on(list)) { /* In front of the world, which may have no sky. */
        const float half = 4 * tanf(glm_rad(view->pose.field / 2));
        *size = 0.45F * half;
        const vec3s ahead = moved(view->pose.eye, view->forward, 4);
        return moved(moved(ahead, view->right, 3.2F * half * (spread(number, 0) - 0.5F)), view->up,
                     0.8F * half * spread(number, 1));
    }
    *size = 3.2F + 2 * spread(number, 2);
    return moved(view->pose.eye,
                 direction_from_angles(360 * spread(number, 0), -3 - 10 * spread(number, 1)), 28);
}

static void draw_rocket(DrawList *list, int64_t number, float done)
{
    float size = 0;
    const vec3s middle = burst_place(list, number, &size);
    const Colour colour = colour_of(COLOURS[number % (int64_t)COUNT_OF(COLOURS)]);
    if (!view_sees(list->view, middle, 2 * size)) {
        return;
    }
    const float age = (done - CLIMB) / (1 - CLIMB);
    for (int32_t tail = 0; tail < TRAIL; tail++) {
        const float dot = size * (0.085F - 0.02F * (float)tail);
        if (age < 0) {
            const vec3s place = raised(middle, -size * (20 * age * age + 0.12F * (float)tail));
            billboards_add(list, billboard_disc(list, DISC_SOFT, place, dot, colour_of(0xFFF0C0)));
            continue;
        }
        const float reach = size * glm_ease_cubic_out(age) * (1 - 0.11F * (float)tail);
        const Colour lit = colour_faded(colour_mix(WHITE, colour, 8 * age), 2.5F * (1 - age));
        for (int32_t spark = 0; spark < SPARKS; spark++) {
            const float pitch = glm_deg(asinf((2 * (float)spark + 1) / SPARKS - 1));
            const vec3s place =
                moved(middle, direction_from_angles(137.5F * (float)spark, pitch), reach);
            billboards_add(list,
                           billboard_disc(list, DISC_SHARP,
                                          raised(place, -0.35F * size * age * age), dot, lit));
        }
    }
}

/* It fills all space, as one box over and over, of which the one before the camera is drawn. */
static void draw_confetti(DrawList *list)
{
    const View *view = list->view;
    const float box = 14;
    const vec3s centre = moved(view->pose.eye, view->forward, box / 2);
    for (int32_t i = 0; i < CONFETTI; i++) {
        const double fallen = list->time * (0.9 + 0.1 * (i % 7));
        vec3s place = xyz(box * spread(i, 0) + 0.3F * wave(fallen + i * 0.37, 0.4),
                          box * spread(i, 1) - (float)fmod(fallen, box), box * spread(i, 2));
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            place.raw[axis] =
                centre.raw[axis] + remainderf(place.raw[axis] - centre.raw[axis], box);
        }
        if (glms_vec3_distance(place, view->pose.eye) > 2) {
            Billboard piece = billboard_disc(list, DISC_SHARP, place, 0.12F,
                                             colour_of(COLOURS[(size_t)i % COUNT_OF(COLOURS)]));
            piece.patch = plain_paint(list->art, WHITE).patch;
            piece.height *= 0.15F + 0.55F * fabsf(wave(fallen + i * 0.11, 0.8));
            piece.roll = (float)fmod(140 * fallen + 50 * i, 360);
            billboards_add(list, piece);
        }
    }
}

void celebration_draw(DrawList *list)
{
    if (!list->scene->campaign || list->scene->campaign->state != CAMPAIGN_ENDING) {
        return;
    }
    const int32_t rockets = draw_list_is_side_on(list) ? ROCKETS / 4 : ROCKETS;
    const double launched = list->time / ROCKET_SECONDS * rockets;
    for (int64_t number = (int64_t)launched; number >= 0 && launched - (double)number < rockets;
         number--) {
        draw_rocket(list, number, (float)((launched - (double)number) / rockets));
    }
    draw_confetti(list);
}
