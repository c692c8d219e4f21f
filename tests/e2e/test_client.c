/* The real client in a real window, playing scripts. */
#include "client/render/image.h"
#include "shared/platform/clock.h"
#include "tests/lab/process.h"
#include "tests/support/suite.h"

static const char DARK[] = "sky 202040 404060\nfill -20 0 -20  20 0 20 obsidian\nspawn 0 1 0\n";

/* How many pixels of one fifth of the picture's width have Blupi's colour, between the HUD's rows.
 */
static int32_t yellow_in(const Scratch *scratch, int32_t fifth)
{
    Image image;
    Error error;
    ck_assert_msg(image_load(&image, scratch_path(scratch, "shot.png").text, &error), "%s",
                  error.text);
    int32_t count = 0;
    for (int32_t y = image.height / 4; y < 3 * image.height / 4; y++) {
        for (int32_t x = fifth * image.width / 5; x < (fifth + 1) * image.width / 5; x++) {
            const Colour pixel = *image_at(&image, x, y);
            count += pixel.r > 150 && pixel.g > 110 && pixel.b < pixel.g / 2;
        }
    }
    image_free(&image);
    return count;
}

START_TEST(a_window_shows_our_player_and_a_bot_who_stands_to_the_right)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "dark.world", DARK);
    scratch_write(&scratch, "bot", "10 forward\n30 strafe-right\n100000 wait\n");
    scratch_write(&scratch, "ours", "10 forward\n200 wait\n");
    PROCESS(screen);
    PROCESS(server);
    PROCESS(bot);
    PROCESS(client);
    const int32_t display = process_display(&screen, &scratch);
    const AddressText address =
        address_to_text(process_serve(&server, &scratch, "--world dark.world"));
    process_start(&bot, &scratch, "blupi-bot %s --script bot", address.text);
    ck_assert(process_await(&bot, "all joined"));
    process_start(&client, &scratch,
                  "env DISPLAY=:%d blupi-client %s --name Zoë --size 640x360 --script ours "
                  "--screenshot shot.png",
                  display, address.text);
    ck_assert_msg(process_wait(&client) == 0, "%.900s", client.err);
    ck_assert(process_await(&server, "Zoë joined") && process_await(&server, "Zoë left"));
    ck_assert_int_gt(yellow_in(&scratch, 2), 200);
    ck_assert_int_gt(yellow_in(&scratch, 3), 200);
    ck_assert_int_eq(yellow_in(&scratch, 1), 0);
}
END_TEST

START_TEST(with_no_address_it_plays_on_a_server_of_its_own)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "dark.world", DARK);
    scratch_write(&scratch, "ours", "60 wait\n");
    PROCESS(screen);
    PROCESS(client);
    const int32_t display = process_display(&screen, &scratch);
    process_start(&client, &scratch,
                  "env DISPLAY=:%d blupi-client --world dark.world --size 640x360 --script ours "
                  "--screenshot shot.png",
                  display);
    ck_assert_msg(process_wait(&client) == 0, "%.900s", client.err);
    ck_assert_int_gt(yellow_in(&scratch, 2), 200);

    process_start(&client, &scratch,
                  "env DISPLAY=:%d blupi-client --world gone.world --script ours", display);
    ck_assert_int_eq(process_wait(&client), 1);
    ck_assert_contains(client.err, "gone.world: No such file");
}
END_TEST

/* 27 million saws take a few bytes to download, and would take many gigabytes to draw. */
START_TEST(a_world_too_rich_to_draw_does_not_exhaust_memory)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "saws.world",
                  "size 300 300 300\nfill -150 0 -150  149 299 149 saw\nfill -2 0 -9  2 9 2 "
                  "air\nspawn 0 0 0\n");
    scratch_write(&scratch, "ours", "10 wait\n");
    PROCESS(screen);
    PROCESS(client);
    process_start(&client, &scratch,
                  "env DISPLAY=:%d blupi-client --world saws.world --size 160x120 --script ours",
                  process_display(&screen, &scratch));
    for (Nanos now = clock_now(); process_is_running(&client); now = clock_now()) {
        if (process_resident_bytes(&client) > INT64_C(1500) << 20) {
            ck_abort_msg("the client has passed 1,500 MiB");
        }
        clock_sleep_until(now + 10 * MILLISECOND);
    }
    ck_assert_msg(client.status == 0, "%.900s", client.err);
}
END_TEST

START_TEST(with_no_display_it_says_so)
{
    SCRATCH(scratch);
    PROCESS(client);
    process_start(&client, &scratch, "blupi-client --world meadow");
    ck_assert_int_eq(process_wait(&client), 1);
    ck_assert_contains(client.err, "display");
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("client", a_window_shows_our_player_and_a_bot_who_stands_to_the_right,
                    with_no_address_it_plays_on_a_server_of_its_own, with_no_display_it_says_so,
                    a_world_too_rich_to_draw_does_not_exhaust_memory);
}
