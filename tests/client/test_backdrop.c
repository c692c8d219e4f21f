/* The backdrops, painted here into small pictures as the graphics card would paint them. */
#include <stdlib.h>

#include "client/render/backdrop.h"
#include "client/render/backdrop_looks.h"
#include "client/render/image.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

enum { WIDTH = 64, HEIGHT = 36, BACKDROPS = REGION_COUNT + 1 };

static float cross(vec2s from, vec2s to, vec2s point)
{
    return (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y);
}

static int32_t pixel_within(float place, int32_t size)
{
    return (int32_t)glm_clamp(place, 0, (float)size - 1);
}

/* Like the card, it leaves out a triangle that faces away. */
static void paint_triangle(Image *picture, const View *view, const Vertex corners[3])
{
    vec2s at[3];
    for (int32_t i = 0; i < 3; i++) {
        if (!view_project(view, corners[i].position, &at[i])) {
            return;
        }
    }
    const float area = cross(at[0], at[1], at[2]);
    const vec2s low = glms_vec2_minv(at[0], glms_vec2_minv(at[1], at[2]));
    const vec2s high = glms_vec2_maxv(at[0], glms_vec2_maxv(at[1], at[2]));
    const int32_t last_x = pixel_within(high.x, picture->width);
    const int32_t last_y = pixel_within(high.y, picture->height);
    for (int32_t y = pixel_within(low.y, picture->height); area > 0 && y <= last_y; y++) {
        for (int32_t x = pixel_within(low.x, picture->width); x <= last_x; x++) {
            const vec2s pixel = { { (float)x + 0.5F, (float)y + 0.5F } };
            const float a = cross(at[1], at[2], pixel) / area;
            const float b = cross(at[2], at[0], pixel) / area;
            const float c = 1 - a - b;
            if (fminf(a, fminf(b, c)) > -1e-4F) {
                const Colour edge =
                    colour_mix(corners[0].colour, corners[1].colour, b / fmaxf(a + b, 1e-6F));
                *image_at(picture, x, y) = colour_mix(edge, corners[2].colour, c);
            }
        }
    }
}

/* The backdrop that was built for one view, as seen from another. */
static Image paint(const World *world, CameraPose built_for, CameraPose seen_from)
{
    const View builder = view_of(built_for, (Extent){ WIDTH, HEIGHT });
    const View viewer = view_of(seen_from, (Extent){ WIDTH, HEIGHT });
    Mesh mesh = { 0 };
    backdrop_build(&mesh, world, &builder, 3);
    Image picture = image_create(WIDTH, HEIGHT);
    for (uint32_t i = 0; i < mesh.count; i++) {
        const Vertex *corners = mesh.quads[i].corners;
        paint_triangle(&picture, &viewer, corners);
        paint_triangle(&picture, &viewer, (const Vertex[]){ corners[0], corners[2], corners[3] });
    }
    mesh_free(&mesh);
    return picture;
}

static int32_t count_differences(const Image *a, const Image *b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const Colour p = a->pixels[i];
        const Colour q = b->pixels[i];
        count += abs(p.r - q.r) + abs(p.g - q.g) + abs(p.b - q.b) > 12;
    }
    return count;
}

static CameraPose side_on(float x, float y)
{
    return (CameraPose){ xyz(x, y, -20), .pitch = 4, .field = 24 };
}

static CameraPose chasing(float yaw, float pitch)
{
    return (CameraPose){ .yaw = yaw, .pitch = pitch, .field = 62 };
}

static void assert_no_hole(const World *world, CameraPose pose)
{
    Image picture = paint(world, pose, pose);
    int32_t holes = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        holes += picture.pixels[i].a == 0;
    }
    ck_assert_msg(holes == 0, "backdrop %u has %d holes", world->backdrop, holes);
    image_free(&picture);
}

START_TEST(every_region_has_land_and_something_on_it)
{
    for (int32_t backdrop = 1; backdrop < BACKDROPS; backdrop++) {
        int32_t things = 0;
        for (int32_t i = 0; i < BACKDROP_LAYERS; i++) {
            const BackdropLayer *layer = &BACKDROP_LOOKS[backdrop].layers[i];
            ck_assert_uint_ne(layer->ground, 0);
            ck_assert(layer->count == 0 || (layer->things[0] && layer->height > 0));
            things += layer->count;
        }
        ck_assert_int_gt(things, 0);
    }
}
END_TEST

START_TEST(no_two_are_alike_even_under_one_sky)
{
    World *world = world_from_text("camera side\nspawn 0 0 0\n");
    Image pictures[BACKDROPS];
    for (int32_t i = 0; i < BACKDROPS; i++) {
        world->backdrop = (uint8_t)i;
        pictures[i] = paint(world, side_on(0, 0), side_on(0, 0));
        for (int32_t other = 0; other < i; other++) {
            ck_assert_int_gt(count_differences(&pictures[i], &pictures[other]), WIDTH * HEIGHT / 4);
        }
    }
    for (int32_t i = 0; i < BACKDROPS; i++) {
        image_free(&pictures[i]);
    }
    world_destroy(world);
}
END_TEST

START_TEST(it_fills_the_screen_from_anywhere)
{
    World *world = world_from_text("spawn 0 0 0\n");
    for (int32_t i = 0; i < BACKDROPS; i++) {
        world->backdrop = (uint8_t)i;
        world->view = VIEW_SIDE;
        assert_no_hole(world, side_on(-131 * (float)i, -90));
        assert_no_hole(world, side_on(131 * (float)i, 90));
        world->view = VIEW_CHASE;
        assert_no_hole(world, chasing(47 * (float)i, 11));
        assert_no_hole(world, chasing(-47 * (float)i, 5 * (float)i - 80));
    }
    world_destroy(world);
}
END_TEST

/* What is left out for being off the screen would otherwise appear as the camera moves. */
START_TEST(nothing_is_missing_at_the_edges)
{
    World *world = world_from_text("spawn 0 0 0\n");
    for (int32_t i = 0; i < 2 * BACKDROPS; i++) {
        world->backdrop = (uint8_t)(i / 2);
        world->view = i % 2 ? VIEW_SIDE : VIEW_CHASE;
        const CameraPose pose = i % 2 ? side_on(17 * (float)i, 0) : chasing(17 * (float)i, 11);
        CameraPose wide = pose;
        wide.field = 2 * pose.field;
        Image tight = paint(world, pose, pose);
        Image ample = paint(world, wide, pose);
        ck_assert_int_eq(count_differences(&tight, &ample), 0);
        image_free(&tight);
        image_free(&ample);
    }
    world_destroy(world);
}
END_TEST

/* Whether another quad has a corner in the same place. */
static bool is_shared(const Mesh *mesh, uint32_t quad, vec3s corner)
{
    for (uint32_t i = 0; i < 4 * mesh->count; i++) {
        const vec3s other = mesh->quads[i / 4].corners[i % 4].position;
        if (i / 4 != quad && glms_vec3_distance(corner, other) < 0.002F) {
            return true;
        }
    }
    return false;
}

/* The ends of the sky and of each ridge meet due north, where a quad's side lies along x = 0. */
START_TEST(the_ends_meet_without_a_seam)
{
    World *world = world_from_text("spawn 0 0 0\n");
    const View view = view_of(chasing(0, 4), (Extent){ WIDTH, HEIGHT });
    Mesh mesh = { 0 };
    for (int32_t backdrop = 0; backdrop < BACKDROPS; backdrop++) {
        world->backdrop = (uint8_t)backdrop;
        backdrop_build(&mesh, world, &view, 3);
        int32_t joints = 0;
        for (uint32_t i = 0; i < mesh.count; i++) {
            const Vertex *corners = mesh.quads[i].corners;
            if (corners[0].position.x == 0 && corners[3].position.x == 0 &&
                corners[1].position.x > 1) {
                ck_assert(is_shared(&mesh, i, corners[3].position));
                joints++;
            }
        }
        ck_assert_int_gt(joints, BACKDROP_LAYERS);
    }
    mesh_free(&mesh);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("backdrop", every_region_has_land_and_something_on_it,
                    no_two_are_alike_even_under_one_sky, it_fills_the_screen_from_anywhere,
                    nothing_is_missing_at_the_edges, the_ends_meet_without_a_seam);
}
