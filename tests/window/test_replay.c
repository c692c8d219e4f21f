#include "tests/support/suite.h"
#include "tests/window/desk.h"

/* The bar is gold while it plays and blue in a pause, up to the playhead. */
static const Sight PLAYING = { "the bar, playing", 0xFFD640, 36, 654, 924, 666 };
static const Sight PAUSED_LATE = { "the bar, paused late", 0x60C8FF, 800, 654, 860, 666 };

START_TEST(a_recording_is_played_paused_and_sought)
{
    Desk *desk = desk_open();
    scratch_write(&desk->scratch, "walk.world",
                  "sky 203050 405070\nspawn 0 0 0\nobject exit 0 0 3\n");
    scratch_write(&desk->scratch, "walk.script", "30 forward\n");
    PROCESS(server);
    const Address address =
        process_serve(&server, &desk->scratch, "--world walk.world --record walk.replay");
    char line[128];
    snprintf(line, sizeof line, "blupi-bot %s --script walk.script", address_to_text(address).text);
    desk_run(desk, line);
    ck_assert_int_eq(process_stop(&server), 0);

    desk_start_client(desk, "--replay walk.world");
    ck_assert_int_eq(process_wait(&desk->client), 1);
    ck_assert_ptr_nonnull(strstr(desk->client.err, "not a replay"));
    desk_start_client(desk, "--replay walk.replay --script walk.script --screenshot shot.png");
    ck_assert_int_eq(process_wait(&desk->client), 0);
    ck_assert(file_exists(scratch_path(&desk->scratch, "shot.png").text));

    desk_start_client(desk, "--replay walk.replay");
    desk_await(desk, SIGHT_LIVES, true);
    desk_await(desk, PLAYING, true);
    desk_run(desk, "xdotool key Down Down Home space End");
    desk_await(desk, PAUSED_LATE, true);
    desk_run(desk, "xdotool mousemove 200 440 click 1");
    desk_await(desk, PAUSED_LATE, false);
    desk_run(desk, "xdotool key space");
    desk_await(desk, PLAYING, true);
    desk_run(desk, "xdotool key Escape");
    ck_assert_int_eq(process_wait(&desk->client), 0);
    desk_close(desk);
}
END_TEST

Suite *test_suite(void)
{
    desk_require("command -v Xvfb; command -v xdotool");
    return SUITE_OF("replay", a_recording_is_played_paused_and_sought);
}
