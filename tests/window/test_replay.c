#include "tests/support/suite.h"
#include "tests/window/desktop.h"

/* The bar is gold while it plays and blue in a pause, up to the playhead. */
static const Sight PLAYING = { "the bar, playing", 0xFFD640, 36, 654, 924, 666 };
static const Sight PAUSED_LATE = { "the bar, paused late", 0x60C8FF, 800, 654, 860, 666 };

START_TEST(a_recording_is_played_paused_and_sought)
{
    Desktop *desktop = desktop_open();
    scratch_write(&desktop->scratch, "walk.world",
                  "sky 203050 405070\nspawn 0 0 0\nobject exit 0 0 3\n");
    scratch_write(&desktop->scratch, "walk.script", "30 forward\n");
    PROCESS(server);
    const Address address =
        process_serve(&server, &desktop->scratch, "--world walk.world --record walk.replay");
    char line[128];
    snprintf(line, sizeof line, "blupi-bot %s --script walk.script", address_to_text(address).text);
    desktop_run(desktop, line);
    ck_assert_int_eq(process_stop(&server), 0);

    desktop_start_client(desktop, "--replay walk.world");
    ck_assert_int_eq(process_wait(&desktop->client), 1);
    ck_assert_ptr_nonnull(strstr(desktop->client.err, "not a replay"));
    desktop_start_client(desktop,
                         "--replay walk.replay --script walk.script --screenshot shot.png");
    ck_assert_msg(process_wait(&desktop->client) == 0, "%.2000s", desktop->client.err);
    ck_assert(file_exists(scratch_path(&desktop->scratch, "shot.png").text));

    desktop_start_client(desktop, "--replay walk.replay");
    desktop_await(desktop, SIGHT_LIVES, true);
    desktop_await(desktop, PLAYING, true);
    desktop_run(desktop, "xdotool key Down Down Home space End");
    desktop_await(desktop, PAUSED_LATE, true);
    desktop_run(desktop, "xdotool mousemove 200 440 click 1");
    desktop_await(desktop, PAUSED_LATE, false);
    desktop_run(desktop, "xdotool key space");
    desktop_await(desktop, PLAYING, true);
    desktop_run(desktop, "xdotool key Escape");
    ck_assert_int_eq(process_wait(&desktop->client), 0);
    desktop_close(desktop);
}
END_TEST

Suite *test_suite(void)
{
    desktop_require("command -v Xvfb; command -v xdotool");
    return SUITE_OF("replay", a_recording_is_played_paused_and_sought);
}
