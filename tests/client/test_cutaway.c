/* What is in the way is cut open: judged by the pixels that OpenGL draws, with no window. */
#include <stdlib.h>

#include "client/app/graphics.h"
#include "client/linux/leak_check.h"
#include "client/render/picking.h"
#include "shared/base/memory.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

enum { WIDTH = 320, HEIGHT = 180 };

#define GROUND "size 64 32 64\nspawn 0 1 0\nfill -12 0 -12 12 0 12 stone\n"
#define ROCK GROUND "fill -12 1 -12 12 12 12 stone\n"

typedef struct Booth {
    Graphics graphics;
    Studio *studio;
    View view;
    const DrawList *drawn;
} Booth;

static void booth_open(Booth *booth)
{
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    booth->studio = studio_open(GROUND);
    ck_assert_msg(graphics_open(&booth->graphics, (Extent){ WIDTH, HEIGHT }, NULL, &error), "%s",
                  error.text);
}

static void booth_close(Booth *booth)
{
    studio_close(booth->studio);
    graphics_close(&booth->graphics, leak_check);
}

static void shoot(Booth *booth, const char *world_text)
{
    const Scene *scene = &booth->studio->scene;
    studio_change_world(booth->studio, world_text);
    graphics_forget(&booth->graphics);
    booth->view = view_of(booth->studio->view.pose, (Extent){ WIDTH, HEIGHT });
    const Shot shot = { .scene = scene, .view = &booth->view, .elapsed = 1, .subject = &scene->me };
    booth->drawn = graphics_scene(&booth->graphics, &shot, false);
}

/* The pixels in the middle of the picture that have the yellow of Blupi's body. */
static int32_t count_yellow(void)
{
    Image image = framebuffer_capture((Extent){ WIDTH, HEIGHT });
    int32_t count = 0;
    for (int32_t y = HEIGHT / 3; y < HEIGHT; y++) {
        for (int32_t x = WIDTH / 2 - 16; x < WIDTH / 2 + 16; x++) {
            const Colour colour = *image_at(&image, x, y);
            count += colour.r > 170 && colour.g > 140 && colour.b < colour.g / 2;
        }
    }
    image_free(&image);
    return count;
}

static int32_t count_sky(void)
{
    float *depths = memory_new((size_t)WIDTH * HEIGHT, sizeof *depths);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        count += depths[i] == 1;
    }
    free(depths);
    return count;
}

static void check_shows_through(Booth *booth)
{
    static const char *const WORLDS[] = {
        GROUND "fill -9 1 -1 9 9 -1 stone\n",
        GROUND "fill -2 1 -1 2 4 -1 door-red\n",
        GROUND "object crate 0 1 -1\nobject crate 0 2 -1\n",
        GROUND "object lever 5 1 5 sends blue\ngate -3 1 -1 3 6 -1 needs blue\n",
        GROUND "sign 0 1 -1 In the way\n",
        ROCK "fill 0 1 0 0 2 9 air\n",
    };
    shoot(booth, GROUND);
    ck_assert_float_eq(booth->drawn->cone.strength, 0);
    const int32_t whole = count_yellow();
    ck_assert_int_gt(whole, 100);
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        shoot(booth, WORLDS[i]);
        const int32_t shown = count_yellow();
        ck_assert_msg(shown > whole * 3 / 4 && shown < whole * 3 / 2, "%d of %d pixels in:\n%s",
                      shown, whole, WORLDS[i]);
    }
}

/* Signal a is red, and little else is. */
static int32_t count_red(void)
{
    Image image = framebuffer_capture((Extent){ WIDTH, HEIGHT });
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const Colour colour = image.pixels[i];
        count += colour.r > 100 && colour.g < colour.r / 3;
    }
    image_free(&image);
    return count;
}

static void check_gate_is_thinned_only_when_in_the_way(Booth *booth)
{
    shoot(booth, GROUND "object lever 9 1 -9 sends a\ngate -1 1 2 1 3 2 needs a\n");
    const int32_t ahead = count_red();
    ck_assert_int_gt(ahead, 300);
    shoot(booth, GROUND "object lever 9 1 -9 sends a\ngate -1 1 -2 1 3 -2 needs a\n");
    ck_assert_int_lt(count_red(), ahead); /* Though it is much nearer. */
}

static void check_rock_shows_no_sky(Booth *booth)
{
    shoot(booth, GROUND);
    ck_assert_int_gt(count_sky(), WIDTH * HEIGHT / 10);
    shoot(booth, ROCK "fill -2 1 0 2 2 4 air\n");
    ck_assert_int_lt(count_sky(), 10); /* A pixel may fall between two quads. */
    shoot(booth, ROCK "movement compact\nfill 0 1 0 0 1 9 air\n");
    ck_assert_int_lt(count_sky(), 10);
}

static vec2s pixel_of(const Booth *booth, vec3s point)
{
    return view_mark(&booth->view, point, 0).pixel;
}

/* The darkest row near a point of the floor. */
static int32_t light_near(const Booth *booth, vec3s point)
{
    Image image = framebuffer_capture((Extent){ WIDTH, HEIGHT });
    const vec2s pixel = pixel_of(booth, point);
    int32_t least = INT32_MAX;
    for (int32_t y = -1; y <= 1; y++) {
        int32_t sum = 0;
        for (int32_t x = -8; x < 8; x++) {
            sum += image_at(&image, (int32_t)pixel.x + x, (int32_t)pixel.y + y)->g;
        }
        least = min_i32(least, sum);
    }
    image_free(&image);
    return least;
}

static void check_step_has_a_rim(Booth *booth)
{
    const vec3s edge = xyz(2, 1, -1.5F);
    shoot(booth, GROUND);
    const int32_t level = light_near(booth, edge);
    shoot(booth, GROUND "fill 1 0 -1 12 0 12 air\n");
    ck_assert_int_lt(light_near(booth, edge), level * 9 / 10);
}

static void check_picks_through_the_cone(Booth *booth)
{
    const vec3s floor = xyz(1, 1, 2);
    vec3s place;
    shoot(booth, GROUND "fill -9 1 -2 9 9 -2 stone\nfill -9 1 5 9 9 5 stone\n");
    ck_assert(picking_place(booth->drawn, pixel_of(booth, floor), &place));
    ck_assert_float_lt(glms_vec3_distance(place, floor), 0.05F);
    ck_assert(picking_shows(booth->drawn, raised(floor, 0.5F)));
    ck_assert(!picking_shows(booth->drawn, xyz(0, 2, 7)));
    shoot(booth, GROUND);
    ck_assert(!picking_place(booth->drawn, (vec2s){ { WIDTH / 2.0F, 0 } }, &place));
}

/* One test, because starting OpenGL takes longer than all the pictures do. */
START_TEST(the_pictures_are_right)
{
    Booth booth;
    booth_open(&booth);
    check_shows_through(&booth);
    check_gate_is_thinned_only_when_in_the_way(&booth);
    check_rock_shows_no_sky(&booth);
    check_step_has_a_rim(&booth);
    check_picks_through_the_cone(&booth);
    booth_close(&booth);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("cutaway", the_pictures_are_right);
}
