/* The picture that blupi-tool preview draws. */
#include "tests/support/suite.h"
#include "tests/support/worlds.h"
#include "tools/preview/preview.h"

/* The first pixel, from the top, of a top face in that colour. Top faces are not shaded. */
static Cell find_colour(const Image *picture, uint32_t rrggbb)
{
    const Colour colour = colour_of(rrggbb);
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        if (memcmp(&picture->pixels[i], &colour, sizeof colour) == 0) {
            return cell_of(i % picture->width, i / picture->width, 0);
        }
    }
    return cell_of(-1, -1, 0);
}

START_TEST(blocks_keep_their_colours_with_x_to_the_right_and_z_away)
{
    World *world = world_from_text("spawn 0 9 0\nblock 0 0 0 rgb:fe0000\nblock 9 0 0 rgb:00fe00\n"
                                   "block 0 0 9 rgb:0000fe\nblock -5 0 0 rgb:fe00fe\n"
                                   "fill -6 1 -1  -4 1 1 stone\nobject lift 3 5 3 to 6 5 3");
    Image picture;
    Error error;
    ck_assert_msg(preview_draw(world, &picture, &error), "%s", error.text);
    const Cell red = find_colour(&picture, 0xFE0000);
    const Cell blue = find_colour(&picture, 0x0000FE);
    ck_assert(red.x > 0 && find_colour(&picture, 0x00FE00).x > red.x);
    ck_assert(blue.y > 0 && blue.y < red.y);
    ck_assert_int_eq(find_colour(&picture, 0xFE00FE).x, -1); /* It is under the stone. */
    image_free(&picture);
    world_destroy(world);
}
END_TEST

START_TEST(an_empty_world_and_a_long_one_fit_the_picture)
{
    World *world = world_from_text(_i ? "spawn 0 1 0"
                                      : "spawn 0 1 0\nsize 512 1 1\ncamera side\n"
                                        "fill -256 0 0  255 0 0 water");
    Image picture;
    ck_assert(preview_draw(world, &picture, &(Error){ "" }));
    ck_assert(picture.height > 0 && picture.width > 0 && picture.width <= 1600);
    image_free(&picture);
    world_destroy(world);
}
END_TEST

START_TEST(a_wire_runs_from_a_sender_to_what_needs_it)
{
    World *world =
        world_from_text(_i ? "spawn 0 1 0\nobject plate 2 1 0 sends a\ngate 9 1 0  9 2 2 needs a"
                           : "spawn 0 1 0\nobject plate 2 1 0 sends a\ngate 9 1 0  9 2 2 needs b");
    Image picture;
    ck_assert(preview_draw(world, &picture, &(Error){ "" }));
    ck_assert_int_eq(find_colour(&picture, 0xE02060).x >= 0, _i);
    image_free(&picture);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("preview", blocks_keep_their_colours_with_x_to_the_right_and_z_away);
    suite_add_loop(suite, an_empty_world_and_a_long_one_fit_the_picture, 2);
    suite_add_loop(suite, a_wire_runs_from_a_sender_to_what_needs_it, 2);
    return suite;
}
