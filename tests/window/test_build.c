/* A level is built, played and saved with a real mouse and keys, from the title on. */
#include <signal.h>

#include "tests/support/suite.h"
#include "tests/window/desktop.h"

static const Sight PLOT = { "the empty plot, selected", 0xF08C18, 40, 420, 60, 455 };
static const Sight TOOL = { "the tool in hand", 0xF08C18, 14, 88, 70, 143 };
static const Sight NAME = { "the name, selected", 0xF08C18, 128, 330, 140, 365 };
static const Sight SAVED = { "Done, selected", 0xF08C18, 600, 350, 700, 356 };

static void open_build_page(Desktop *desktop)
{
    desktop_start_client(desktop, "");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool mousemove 130 365 click 1");
}

/* Each wait is for something that lasts, so a slow machine cannot miss it. */
START_TEST(a_level_is_built_and_played_outlasts_a_crash_and_is_saved_and_won)
{
    Desktop *desktop = desktop_open();
    open_build_page(desktop);
    desktop_await(desktop, PLOT, true);
    desktop_run(desktop, "xdotool mousemove 100 240 click 1");
    desktop_await(desktop, TOOL, true);

    /* A treasure on the way to the exit, and lava beside it. */
    desktop_run(desktop, "xdotool key 4 mousemove 320 205 click 1");
    desktop_await_status(desktop, " 1 edit");
    desktop_run(desktop, "xdotool key 3 mousemove 420 250 click 1");
    desktop_await_status(desktop, " 2 edits, unsaved");
    desktop_run(desktop, "xdotool key p");
    desktop_await(desktop, SIGHT_LIVES, true);
    desktop_run(desktop, "xdotool key p");
    desktop_await(desktop, TOOL, true);

    kill(desktop->client.id, SIGKILL);
    process_wait(&desktop->client);
    open_build_page(desktop);
    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, TOOL, true);
    desktop_run(desktop, "xdotool key o");
    desktop_await(desktop, NAME, true);
    desktop_run(desktop, "xdotool key L a n e Return");
    desktop_await(desktop, SAVED, true);
    desktop_run(desktop,
                "sh -ec 'cd .local/share/blupi/worlds; grep -q \"^block .* lava\" Lane.world; "
                "test $(grep -c \"^object treasure\" Lane.world) = 2'");

    /* With nothing unsaved, leaving asks nothing. The world is then the first to choose. */
    desktop_await_status(desktop, "nothing to save");
    desktop_run(desktop, "xdotool key Return Escape Up Up Return");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Down Return Return");
    desktop_await_status(desktop, "coop on Lane, in play");
    desktop_await(desktop, SIGHT_LIVES, true);
    desktop_run(desktop, "xdotool keydown w");
    desktop_await_status(desktop, "showing results");
    desktop_close(desktop);
}
END_TEST

START_TEST(a_guest_keeps_copies_and_the_second_leaves_the_first_alone)
{
    Desktop *desktop = desktop_open();
    scratch_write(&desktop->scratch, "lawn.world", "fill -3 0 -3 3 0 3 grass\nspawn 0 1 0\n");
    PROCESS(server);
    const Address address = process_serve(&server, &desktop->scratch, "--world lawn.world");
    desktop_start_client(desktop, address_to_text(address).text);
    for (int32_t i = 0; i < 2; i++) {
        desktop_await(desktop, SIGHT_LIVES, true);
        desktop_run(desktop, "xdotool key Escape Down Down Return Return");
        desktop_await(desktop, SAVED, true);
        desktop_run(desktop, "xdotool key Escape Escape");
        desktop_await(desktop, SAVED, false);
    }
    desktop_run(desktop, "sh -c 'cd .local/share/blupi/worlds && cmp lawn.world \"lawn 2.world\"'");
    desktop_close(desktop);
}
END_TEST

Suite *test_suite(void)
{
    desktop_require("command -v Xvfb; command -v xdotool");
    return SUITE_OF("build", a_level_is_built_and_played_outlasts_a_crash_and_is_saved_and_won,
                    a_guest_keeps_copies_and_the_second_leaves_the_first_alone);
}
