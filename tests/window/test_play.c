/* Nothing here opens the join page or the host page, so nothing leaves loopback. */
#include <signal.h>

#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/window/desk.h"

static const Sight NET_GRAPH = { "the net graph", 0x7EEC6E, 810, 124, 935, 310 };
static const Sight SETTINGS = { "the name, selected", 0xF08C18, 212, 115, 225, 140 };
static const Sight NOTICE = { "a notice's button", 0xF08C18, 600, 360, 700, 500 };

START_TEST(one_key_starts_a_game_that_can_be_paused_and_left)
{
    Desk *desk = desk_open();
    desk_start_client(desk, "");
    desk_await(desk, SIGHT_PLAY_CHOSEN, true);
    desk_run(desk, "xdotool key Return");
    desk_await(desk, SIGHT_LIVES, true);
    desk_run(desk, "xdotool key Escape");
    desk_await(desk, SIGHT_PAUSED, true);
    desk_run(desk, "xdotool key Escape");
    desk_await(desk, SIGHT_PAUSED, false);
    desk_run(desk, "xdotool key Escape Down Down Return");
    desk_await(desk, SIGHT_PLAY_CHOSEN, true);
    desk_run(desk, "xdotool mousemove 130 406 click 1"); /* Quit. */
    ck_assert_int_eq(process_wait(&desk->client), 0);
    desk_close(desk);
}
END_TEST

START_TEST(on_azerty_the_server_hears_the_chat_and_sees_the_walk)
{
    Desk *desk = desk_open();
    scratch_write(&desk->scratch, "walk.world",
                  "sky 203050 405070\nspawn 0 0 0\nobject exit 0 0 3\n");
    PROCESS(server);
    const Address address = process_serve(&server, &desk->scratch, "--world walk.world");
    char flags[64];
    snprintf(flags, sizeof flags, "%s --name Ann", address_to_text(address).text);
    desk_run(desk, "setxkbmap fr");
    desk_start_client(desk, flags);
    ck_assert(process_await(&server, "Ann"));
    desk_await(desk, SIGHT_LIVES, true);

    desk_await(desk, SIGHT_CHAT_NAME, false);
    desk_run(desk, "xdotool key Return");
    desk_await(desk, SIGHT_CHAT_CARET, true);
    desk_run(desk, "xdotool key d eacute j agrave space z x BackSpace u t Return");
    ck_assert(process_await(&server, "déjà zut"));
    desk_await(desk, SIGHT_CHAT_NAME, true);

    desk_await(desk, NET_GRAPH, false);
    desk_run(desk, "xdotool key F3");
    desk_await(desk, NET_GRAPH, true);
    desk_run(desk, "xdotool keydown z");
    ck_assert(process_await(&server, "is over"));
    desk_close(desk);
}
END_TEST

static void join(Desk *desk, Process *server)
{
    scratch_write(&desk->scratch, "lawn.world", "spawn 0 0 0\n");
    const Address address = process_serve(server, &desk->scratch, "--world lawn.world");
    desk_start_client(desk, address_to_text(address).text);
    desk_await(desk, SIGHT_LIVES, true);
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
    Desk *desk = desk_open();
    char line[128];
    snprintf(line, sizeof line, "setxkbmap %s", PASTES[_i].layout);
    desk_run(desk, line);
    PROCESS(server);
    join(desk, &server);
    scratch_write(&desk->scratch, "clipboard", "pasted");
    PROCESS(clipboard);
    process_start(&clipboard, &desk->scratch,
                  "xclip -display :%ld -quiet -selection clipboard clipboard", desk->display);
    ck_assert(process_await(&clipboard, "Waiting"));
    desk_run(desk, "xdotool key Return");
    desk_await(desk, SIGHT_CHAT_CARET, true);
    snprintf(line, sizeof line, "xdotool key %s 7 Return", PASTES[_i].keys);
    desk_run(desk, line);
    ck_assert(process_await(&server, "pasted"));
    ck_assert_contains(server.err, "> pasted7");
    desk_close(desk);
}
END_TEST

/* It is hidden while it waits for the server, so the screenshot is its one frame of play. */
START_TEST(a_hidden_window_plays_on_and_draws_nothing)
{
    Desk *desk = desk_open();
    scratch_write(&desk->scratch, "lawn.world", "spawn 0 0 0\n");
    PROCESS(server);
    const Address address = process_serve(&server, &desk->scratch, "--world lawn.world");
    ck_assert_int_eq(kill(server.id, SIGSTOP), 0);
    char flags[128];
    snprintf(flags, sizeof flags, "%s --duration 1 --frame-stats frames --screenshot shot.png",
             address_to_text(address).text);
    desk_start_client(desk, flags);
    desk_await(desk, SIGHT_WAITING, true);
    desk_run(desk, "xdotool search --name 'Blupi Online' windowunmap --sync");
    ck_assert_int_eq(kill(server.id, SIGCONT), 0);
    ck_assert_int_eq(process_wait(&desk->client), 1);
    ck_assert_contains(desk->client.err, "too few frames");
    ck_assert(file_exists(scratch_path(&desk->scratch, "shot.png").text));
    desk_start_client(desk, "");
    desk_await(desk, SIGHT_PLAY_CHOSEN, true);
    desk_run(desk, "xdotool search --name 'Blupi Online' windowunmap --sync");
    desk_await(desk, SIGHT_PLAY_CHOSEN, false);
    desk_run(desk, "xdotool search --name 'Blupi Online' windowmap");
    desk_await(desk, SIGHT_PLAY_CHOSEN, true);
    desk_close(desk);
}
END_TEST

/* A change of world brings up the same screen, but too briefly to test. */
static void set_waiting(Desk *desk, const Process *server, bool waiting)
{
    ck_assert_int_eq(kill(server->id, waiting ? SIGSTOP : SIGCONT), 0);
    desk_await(desk, waiting ? SIGHT_WAITING : SIGHT_LIVES, true);
}

START_TEST(a_line_of_chat_can_be_typed_through_a_wait)
{
    Desk *desk = desk_open();
    PROCESS(server);
    join(desk, &server);
    desk_run(desk, "xdotool key Return");
    desk_await(desk, SIGHT_CHAT_CARET, true);
    desk_run(desk, "xdotool type well");
    set_waiting(desk, &server, true);
    desk_run(desk, "xdotool type played");
    set_waiting(desk, &server, false);
    desk_run(desk, "xdotool key Return");
    ck_assert(process_await(&server, "well"));
    ck_assert_contains(server.err, "wellplayed");
    desk_close(desk);
}
END_TEST

START_TEST(the_pause_menu_stays_open_through_a_wait)
{
    Desk *desk = desk_open();
    PROCESS(server);
    join(desk, &server);
    desk_run(desk, "xdotool key Escape");
    desk_await(desk, SIGHT_PAUSED, true);
    set_waiting(desk, &server, true);
    set_waiting(desk, &server, false);
    desk_await(desk, SIGHT_PAUSED, true);
    desk_close(desk);
}
END_TEST

START_TEST(a_name_that_is_changed_in_play_is_sent_once_it_is_finished)
{
    Desk *desk = desk_open();
    PROCESS(server);
    join(desk, &server);
    desk_run(desk, "xdotool key Escape Down Return");
    desk_await(desk, SETTINGS, true);
    desk_run(desk, "xdotool key BackSpace e b e r r y Escape");
    ck_assert(process_await(&server, "is now"));
    ck_assert_contains(server.err, "Blupi is now Blupeberry");
    desk_close(desk);
}
END_TEST

START_TEST(a_setting_is_saved_in_the_config_folder)
{
    Desk *desk = desk_open();
    desk_start_client(desk, "");
    desk_await(desk, SIGHT_PLAY_CHOSEN, true);
    desk_run(desk, "xdotool key Up Up Return");
    desk_await(desk, SETTINGS, true);
    desk_run(desk, "xdotool key Down Left Left Escape Down Return");
    ck_assert_int_eq(process_wait(&desk->client), 0);
    desk_run(desk, "grep -qx 'volume 50' .config/blupi/settings.txt");
    desk_close(desk);
}
END_TEST

START_TEST(a_bad_settings_file_is_reported_and_kept)
{
    Desk *desk = desk_open();
    scratch_write(&desk->scratch, "settings.txt", "volume loud\n");
    desk_start_client(desk, "--data-dir .");
    desk_await(desk, NOTICE, true);
    ck_assert(process_await(&desk->client, "settings.txt:1"));
    desk_run(desk, "xdotool key Return Up Up Return Down Left Escape Down Return");
    ck_assert_int_eq(process_wait(&desk->client), 0);
    desk_run(desk, "grep -qx 'volume loud' settings.txt");
    desk_close(desk);
}
END_TEST

Suite *test_suite(void)
{
    desk_require("command -v Xvfb; command -v xdotool; command -v setxkbmap; command -v xclip");
    Suite *suite = SUITE_OF(
        "play", one_key_starts_a_game_that_can_be_paused_and_left,
        on_azerty_the_server_hears_the_chat_and_sees_the_walk,
        a_line_of_chat_can_be_typed_through_a_wait, the_pause_menu_stays_open_through_a_wait,
        a_setting_is_saved_in_the_config_folder, a_bad_settings_file_is_reported_and_kept,
        a_hidden_window_plays_on_and_draws_nothing,
        a_name_that_is_changed_in_play_is_sent_once_it_is_finished);
    suite_add_loop(suite, pasting_follows_the_layout_and_its_remappings, COUNT_OF(PASTES));
    return suite;
}
