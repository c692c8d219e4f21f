/* The real client hosts behind a real router, and a friend joins by what was copied. */
#include "shared/platform/clock.h"
#include "tests/router/neighbourhood.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"

/* Presses the keys until the clipboard has this text: the router answers in its own time. */
static void copy(Desktop *desktop, const char *keys, const char *text)
{
    const Nanos deadline = clock_now() + 100 * SECOND;
    Process paste = { 0 };
    while (strcmp(paste.out, text) != 0) {
        ck_assert_msg(clock_now() < deadline, "the clipboard has \"%.99s\"", paste.out);
        desktop_run(desktop, keys);
        process_start(&paste, &desktop->scratch, "xclip -display :%ld -out -selection clipboard",
                      desktop->display);
        process_wait(&paste);
    }
}

/* A copy of the client, with a site of one page beside it. */
static void start_installed_client(Desktop *desktop)
{
    Process install;
    process_start(&install, &desktop->scratch,
                  "sh -ec 'mkdir -p bin share/blupi-site; cp \"$0/bin/blupi-client\" bin;"
                  "ln -s \"$0/share/blupi\" share; echo Blupi >share/blupi-site/join.html' '%s'",
                  path_beside_program("..").text);
    ck_assert_msg(process_wait(&install) == 0, "%.900s", install.err);
    process_start(&desktop->client, &desktop->scratch,
                  "env DISPLAY=:%ld SDL_AUDIODRIVER=dummy bin/blupi-client --size 640x480",
                  desktop->display);
}

START_TEST(friends_join_from_the_internet_and_the_router_is_closed_on_leaving)
{
    Neighbourhood *hood = neighbourhood_open(PUBLIC_ADDRESS);
    neighbourhood_start_upnp(hood, "secure_mode=no", "UDP:7575:192.168.1.9:7575:0:A neighbour\n");
    Desktop *desktop = desktop_open();
    start_installed_client(desktop);
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Down Down Return Down Down Return Down Down Return");
    desktop_await_status(desktop, "in play"); /* A row of the page before looks the same. */
    desktop_await(desktop, SIGHT_INVITING, true);
    desktop_run(desktop, "xdotool key Down");
    copy(desktop, "xdotool key Return", "192.168.1.2:7575");

    desktop_run(desktop, "xdotool key Escape Escape Down Return"); /* Again, from the pause menu. */
    copy(desktop, "xdotool key Escape Return Up Return", "http://" PUBLIC_ADDRESS ":7575/");
    desktop_run(desktop, "xdotool key Up");
    copy(desktop, "xdotool key Return", PUBLIC_ADDRESS ":7576");
    PROCESS(friend);
    neighbourhood_start_friend(hood, &friend, "blupi-bot " PUBLIC_ADDRESS ":7576");
    ck_assert_msg(process_await(&friend, "all joined"), "%.900s", friend.err);
    PROCESS(visitor);
    neighbourhood_start_friend(hood, &visitor,
                               "blupi-bot --data-dir visitor http://" PUBLIC_ADDRESS ":7575/");
    ck_assert_msg(process_await(&visitor, "all joined"), "%.900s", visitor.err);

    PROCESS(status);
    process_start(&status, &desktop->scratch, "blupi-tool ctl status");
    ck_assert_msg(process_wait(&status) == 0, "%.900s", status.err);
    ck_assert_contains(status.out, "web: http://192.168.1.2:7575/, with 1 of the players");

    desktop_close(desktop);
    ck_assert_msg(process_await(&friend, "the host left"), "%.900s", friend.err);
    ck_assert_msg(process_await(&visitor, "the host left"), "%.900s", visitor.err);
    const Error mappings = neighbourhood_mappings(hood);
    ck_assert_str_eq(mappings.text, "UDP:7575:192.168.1.9:7575:0:A neighbour\n");
    neighbourhood_close(hood);
}
END_TEST

Suite *test_suite(void)
{
    neighbourhood_require();
    desktop_require("command -v Xvfb; command -v xdotool; command -v xclip");
    return SUITE_OF("invite", friends_join_from_the_internet_and_the_router_is_closed_on_leaving);
}
