/* Nothing here opens the join page or the host page, so nothing leaves loopback. */
#include <signal.h>

#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"

static const Sight NET_GRAPH = { "the net graph", 0x7EEC6E, 810, 124, 935, 310 };
static const Sight SETTINGS = { "the name, selected", 0xF08C18, 212, 95, 225, 120 };
static const Sight NOTICE = { "a notice's button", 0xF08C18, 600, 360, 700, 500 };

START_TEST(one_key_starts_a_game_that_can_be_paused_and_left)
{
    Desktop *desktop = desktop_open();
    desktop_start_client(desktop, "");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Return");
    desktop_await_status(desktop, "on Home, in play");
    desktop_await(desktop, SIGHT_WAITING, false);
    desktop_run(desktop, "xdotool key t Escape Escape"); /* The first shuts the wheel of emotes. */
    desktop_await(desktop, SIGHT_PAUSED, true);
    desktop_run(desktop, "xdotool key Escape");
    desktop_await(desktop, SIGHT_PAUSED, false);
    desktop_run(desktop, "xdotool key Escape Up Up Return");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool mousemove 130 444 click 1"); /* Quit. */
    ck_assert_int_eq(process_wait(&desktop->client), 0);
    desktop_close(desktop);
}
END_TEST

START_TEST(on_azerty_the_server_hears_the_chat_and_sees_the_walk)
{
    Desktop *desktop = desktop_open();
    scratch_write(&desktop->scratch, "walk.world",
                  "sky 203050 405070\nspawn 0 0 0\nobject exit 0 0 3\n");
    PROCESS(server);
    const Address address = process_serve(&server, &desktop->scratch, "--world walk.world");
    char flags[64];
    snprintf(flags, sizeof flags, "%s --name Ann", address_to_text(address).text);
    desktop_run(desktop, "setxkbmap fr");
    desktop_start_client(desktop, flags);
    ck_assert(process_await(&server, "Ann"));
    desktop_await(desktop, SIGHT_LIVES, true);

    desktop_await(desktop, SIGHT_CHAT_NAME, false);
    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, SIGHT_CHAT_CARET, true);
    desktop_run(desktop, "xdotool key d eacute j agrave space z x BackSpace u t Return");
    ck_assert(process_await(&server, "déjà zut"));
    desktop_await(desktop, SIGHT_CHAT_NAME, true);

    desktop_await(desktop, NET_GRAPH, false);
    desktop_run(desktop, "xdotool key F3");
    desktop_await(desktop, NET_GRAPH, true);
    desktop_run(desktop, "xdotool keydown z");
    ck_assert(process_await(&server, "is over"));
    desktop_close(desktop);
}
END_TEST

static const Sight OFFER = { "a key that is offered", 0xE07810, 100, 660, 860, 700 };
static const Sight DRIVING_KEYS = { "a vehicle's keys", 0x4660A8, 100, 660, 860, 700 };
static const Sight ALL_FOUND = { "the last treasure", 0x7EEC6E, 160, 26, 230, 58 };

/* It rams a mine on its way to the treasure. */
START_TEST(a_jeep_is_boarded_driven_and_left_as_the_hints_say)
{
    Desktop *desktop = desktop_open();
    scratch_write(&desktop->scratch, "drive.world",
                  "spawn 0 0 0\nobject jeep 0 0 0\nobject mine 0 0 3\nobject treasure 0 0 5\n"
                  "fill -2 0 7  2 3 7 stone\n");
    desktop_start_client(desktop, "--world drive.world");
    desktop_await(desktop, OFFER, true);
    desktop_await(desktop, DRIVING_KEYS, false);
    desktop_tap_until(desktop, "xdotool key f", DRIVING_KEYS, true);
    desktop_await(desktop, ALL_FOUND, false);
    desktop_run(desktop, "xdotool keydown w");
    desktop_await(desktop, ALL_FOUND, true);
    desktop_tap_until(desktop, "xdotool keyup w key f", DRIVING_KEYS, false);
    desktop_await(desktop, OFFER, true);
    desktop_close(desktop);
}
END_TEST

static void join(Desktop *desktop, Process *server)
{
    scratch_write(&desktop->scratch, "lawn.world", "spawn 0 0 0\n");
    const Address address = process_serve(server, &desktop->scratch, "--world lawn.world");
    desktop_start_client(desktop, address_to_text(address).text);
    desktop_await(desktop, SIGHT_LIVES, true);
}

/* Keys are X's codes, by place: 66 is Caps Lock, 9 Esc, 37 Ctrl, and 55 and 60 a US V and stop. */
static const struct {
    const char *layout;
    const char *keys;
} PASTES[] = {
    { "ru -option caps:ctrl_modifier", "66+55" },
    { "us -variant dvorak -option caps:swapescape", "37+55 09 09 37+60" },
};

START_TEST(pasting_follows_the_layout_and_its_remappings)
{
    Desktop *desktop = desktop_open();
    char line[128];
    snprintf(line, sizeof line, "setxkbmap %s", PASTES[_i].layout);
    desktop_run(desktop, line);
    PROCESS(server);
    join(desktop, &server);
    scratch_write(&desktop->scratch, "clipboard", "pasted");
    PROCESS(clipboard);
    process_start(&clipboard, &desktop->scratch,
                  "xclip -display :%ld -quiet -selection clipboard clipboard", desktop->display);
    ck_assert(process_await(&clipboard, "Waiting"));
    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, SIGHT_CHAT_CARET, true);
    snprintf(line, sizeof line, "xdotool key %s 7 Return", PASTES[_i].keys);
    desktop_run(desktop, line);
    ck_assert(process_await(&server, "pasted"));
    ck_assert_contains(server.err, "> pasted7");
    desktop_close(desktop);
}
END_TEST

/* It is hidden while it waits for the server, so the screenshot is its one frame of play. */
START_TEST(a_hidden_window_plays_on_and_draws_nothing)
{
    Desktop *desktop = desktop_open();
    scratch_write(&desktop->scratch, "lawn.world", "spawn 0 0 0\n");
    PROCESS(server);
    const Address address = process_serve(&server, &desktop->scratch, "--world lawn.world");
    ck_assert_int_eq(kill(server.id, SIGSTOP), 0);
    char flags[128];
    snprintf(flags, sizeof flags, "%s --duration 1 --frame-stats frames --screenshot shot.png",
             address_to_text(address).text);
    desktop_start_client(desktop, flags);
    desktop_await(desktop, SIGHT_WAITING, true);
    desktop_run(desktop, "xdotool search --name 'Blupi Online' windowunmap --sync");
    ck_assert_int_eq(kill(server.id, SIGCONT), 0);
    ck_assert_int_eq(process_wait(&desktop->client), 1);
    ck_assert_contains(desktop->client.err, "too few frames");
    ck_assert(file_exists(scratch_path(&desktop->scratch, "shot.png").text));
    desktop_start_client(desktop, "");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool search --name 'Blupi Online' windowunmap --sync");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, false);
    desktop_run(desktop, "xdotool search --name 'Blupi Online' windowmap");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_close(desktop);
}
END_TEST

/* A change of world brings up the same screen, but too briefly to test. */
static void set_waiting(Desktop *desktop, const Process *server, bool waiting)
{
    ck_assert_int_eq(kill(server->id, waiting ? SIGSTOP : SIGCONT), 0);
    desktop_await(desktop, waiting ? SIGHT_WAITING : SIGHT_LIVES, true);
}

START_TEST(a_line_of_chat_can_be_typed_through_a_wait)
{
    Desktop *desktop = desktop_open();
    PROCESS(server);
    join(desktop, &server);
    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, SIGHT_CHAT_CARET, true);
    desktop_run(desktop, "xdotool type well");
    set_waiting(desktop, &server, true);
    desktop_run(desktop, "xdotool type played");
    set_waiting(desktop, &server, false);
    desktop_run(desktop, "xdotool key Return");
    ck_assert(process_await(&server, "well"));
    ck_assert_contains(server.err, "wellplayed");
    desktop_close(desktop);
}
END_TEST

START_TEST(the_pause_menu_stays_open_through_a_wait)
{
    Desktop *desktop = desktop_open();
    PROCESS(server);
    join(desktop, &server);
    desktop_run(desktop, "xdotool key Escape");
    desktop_await(desktop, SIGHT_PAUSED, true);
    set_waiting(desktop, &server, true);
    set_waiting(desktop, &server, false);
    desktop_await(desktop, SIGHT_PAUSED, true);
    desktop_close(desktop);
}
END_TEST

START_TEST(a_name_that_is_changed_in_play_is_sent_once_it_is_finished)
{
    Desktop *desktop = desktop_open();
    PROCESS(server);
    join(desktop, &server);
    desktop_run(desktop, "xdotool key Escape Down Return");
    desktop_await(desktop, SETTINGS, true);
    desktop_run(desktop, "xdotool key BackSpace e b e r r y Escape");
    ck_assert(process_await(&server, "is now"));
    ck_assert_contains(server.err, "Blupi is now Blupeberry");
    desktop_close(desktop);
}
END_TEST

START_TEST(a_setting_is_saved_in_the_config_folder)
{
    Desktop *desktop = desktop_open();
    desktop_start_client(desktop, "");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Up Up Return");
    desktop_await(desktop, SETTINGS, true);
    desktop_run(desktop, "xdotool key Down Left Left Escape Down Return");
    ck_assert_int_eq(process_wait(&desktop->client), 0);
    desktop_run(desktop, "grep -qx 'volume 50' .config/blupi/settings.txt");
    desktop_close(desktop);
}
END_TEST

START_TEST(a_bad_settings_file_is_reported_and_kept)
{
    Desktop *desktop = desktop_open();
    scratch_write(&desktop->scratch, "settings.txt", "volume loud\n");
    desktop_start_client(desktop, "--data-dir .");
    desktop_await(desktop, NOTICE, true);
    ck_assert(process_await(&desktop->client, "settings.txt:1"));
    desktop_run(desktop, "xdotool key Return Up Up Return Down Left Escape Down Return");
    ck_assert_int_eq(process_wait(&desktop->client), 0);
    desktop_run(desktop, "grep -qx 'volume loud' settings.txt");
    desktop_close(desktop);
}
END_TEST

Suite *test_suite(void)
{
    desktop_require("command -v Xvfb; command -v xdotool; command -v setxkbmap; command -v xclip");
    Suite *suite = SUITE_OF(
        "play", one_key_starts_a_game_that_can_be_paused_and_left,
        on_azerty_the_server_hears_the_chat_and_sees_the_walk,
        a_jeep_is_boarded_driven_and_left_as_the_hints_say,
        a_line_of_chat_can_be_typed_through_a_wait, the_pause_menu_stays_open_through_a_wait,
        a_setting_is_saved_in_the_config_folder, a_bad_settings_file_is_reported_and_kept,
        a_hidden_window_plays_on_and_draws_nothing,
        a_name_that_is_changed_in_play_is_sent_once_it_is_finished);
    suite_add_loop(suite, pasting_follows_the_layout_and_its_remappings, COUNT_OF(PASTES));
    return suite;
}
