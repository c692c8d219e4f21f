/* The join page broadcasts, and a host listens everywhere, so this suite runs in a network of its
 * own, with one wire that leads nowhere. */
#include <signal.h>

#include "tests/support/suite.h"
#include "tests/window/desktop.h"
#include "tests/window/own_network.h"

static const Sight ADDRESS = { "the address, selected", 0xF08C18, 132, 125, 142, 190 };
static const Sight SERVER = { "a listed server's players", 0xFFD640, 500, 225, 830, 295 };
static const Sight PASSWORD = { "the password, selected", 0xF08C18, 132, 320, 142, 360 };
static const Sight WARNING = { "Back, selected", 0xF08C18, 132, 370, 142, 450 };
static const Sight INVITATION = { "the address for friends", 0x7EEC6E, 200, 70, 760, 105 };

static void serve(Process *server, const Desktop *desktop, const char *flags)
{
    process_start(server, &desktop->scratch, "blupi-server %s", flags);
    ck_assert_msg(process_await(server, "listening on"), "%.900s", server->err);
}

static void open_join_page(Desktop *desktop)
{
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Down Down Down Return");
    desktop_await(desktop, ADDRESS, true);
}

START_TEST(a_server_is_found_by_broadcast_and_joined_with_its_password)
{
    Desktop *desktop = desktop_open();
    PROCESS(server);
    serve(&server, desktop, "--password sesame");
    desktop_start_client(desktop, "--name Ann");
    open_join_page(desktop);
    desktop_await(desktop, SERVER, true);
    desktop_run(desktop, "xdotool key Down Down Return");
    desktop_await(desktop, PASSWORD, true);
    desktop_run(desktop, "xdotool type sesame");
    desktop_run(desktop, "xdotool key Return");
    ck_assert(process_await(&server, "joined"));
    ck_assert_contains(server.err, "10.0.0.1");
    desktop_await(desktop, SIGHT_LIVES, true);
    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, SIGHT_CHAT_CARET, true);
    desktop_run(desktop, "xdotool key h e l l o Return");
    ck_assert(process_await(&server, "hello"));
    desktop_close(desktop);
}
END_TEST

START_TEST(a_recent_server_with_a_new_key_is_joined_only_once_that_is_accepted)
{
    Desktop *desktop = desktop_open();
    PROCESS(server);
    serve(&server, desktop, "--port 9000 --data-dir first");
    desktop_start_client(desktop, "");
    open_join_page(desktop);
    scratch_write(&desktop->scratch, "clipboard", "\n<UDP://127.0.0.1\t9000/>.\n");
    PROCESS(clipboard);
    process_start(&clipboard, &desktop->scratch,
                  "xclip -display :%ld -quiet -selection clipboard clipboard", desktop->display);
    ck_assert(process_await(&clipboard, "Waiting"));
    desktop_run(desktop, "xdotool key ctrl+v Return");
    desktop_await(desktop, SIGHT_LIVES, true);
    kill(server.id, SIGINT); /* After SIGTERM the client would wait for a restart. */
    process_wait(&server);
    desktop_await(desktop, WARNING, true); /* That it has shut down. */

    serve(&server, desktop, "--port 9000 --data-dir second");
    desktop_run(desktop, "xdotool key Return");
    open_join_page(desktop);
    desktop_await(desktop, SERVER, true);
    desktop_run(desktop, "xdotool key Down Down Return");
    desktop_await(desktop, WARNING, true);
    ck_assert(process_is_running(&server) && !strstr(server.err, "joined"));
    desktop_run(desktop, "xdotool key Down Return");
    ck_assert(process_await(&server, "joined"));
    desktop_close(desktop);
}
END_TEST

static void host_a_game(Desktop *desktop)
{
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Down Down Return Up Up Return");
    desktop_await(desktop, SIGHT_INVITING, true);
    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, INVITATION, true);
}

START_TEST(a_wait_can_be_cancelled_and_a_hosted_game_joined)
{
    Desktop *desktop = desktop_open();
    desktop_start_client(desktop, "127.0.0.1:9");
    desktop_await(desktop, SIGHT_WAITING, true);
    desktop_run(desktop, "xdotool key Escape");
    host_a_game(desktop);
    PROCESS(friend);
    process_start(&friend, &desktop->scratch,
                  "blupi-bot 10.0.0.1 --data-dir friend --duration 600");
    desktop_await(desktop, INVITATION, false);
    ck_assert(process_await(&friend, "all joined"));
    desktop_close(desktop);
}
END_TEST

START_TEST(a_guest_plays_on_while_the_hosts_window_is_stalled)
{
    Desktop *desktop = desktop_open();
    desktop_start_client(desktop, "");
    host_a_game(desktop);
    ck_assert_int_eq(kill(desktop->screen.id, SIGSTOP), 0);
    PROCESS(friend);
    process_start(&friend, &desktop->scratch, "blupi-bot 10.0.0.1 --data-dir friend --duration 10");
    const int status = process_wait(&friend);
    ck_assert_int_eq(kill(desktop->screen.id, SIGCONT), 0);
    ck_assert_msg(status == 0, "%.900s", friend.err);
    ck_assert_double_eq(process_figure(&friend, "resumes"), 0);
    const double ticks = process_figure(&friend, "ticks");
    ck_assert_double_gt(ticks, 0);
    ck_assert_double_ge(process_figure(&friend, "snapshots"), 0.45 * ticks); /* One in two. */
    desktop_close(desktop);
}
END_TEST

START_TEST(a_host_who_leaves_tells_the_guests_and_can_host_again_on_the_same_port)
{
    Desktop *desktop = desktop_open();
    desktop_start_client(desktop, "");
    for (int32_t game = 0; game < 2; game++) {
        host_a_game(desktop);
        PROCESS(friend);
        process_start(&friend, &desktop->scratch, "blupi-bot 10.0.0.1 --data-dir friend");
        ck_assert(process_await(&friend, "all joined"));
        desktop_await(desktop, INVITATION, false);
        desktop_run(desktop, "xdotool key Escape Up Up Return Down Return");
        ck_assert_msg(process_await(&friend, "host left"), "%.900s", friend.err);
    }
    desktop_close(desktop);
}
END_TEST

static void pick_file(Desktop *desktop, const char *keys)
{
    char line[100];
    desktop_run(desktop, "xdotool key Return Up Up Right Right Return");
    desktop_await(desktop, SIGHT_FIND, true);
    snprintf(line, sizeof line, "xdotool key %s Return Return", keys);
    desktop_run(desktop, line);
}

START_TEST(a_host_changes_the_world_sets_a_password_and_kicks)
{
    static const Sight NOTICE = { "a notice's title", 0xFFD640, 380, 250, 580, 310 };
    Desktop *desktop = desktop_open();
    scratch_write(&desktop->scratch, "bad", "spawn nowhere\n");
    scratch_write(&desktop->scratch, "lawn", "name Lawn\nspawn 0 0 0\n");
    desktop_start_client(desktop, "");
    host_a_game(desktop);
    PROCESS(friend);
    process_start(&friend, &desktop->scratch, "blupi-bot 10.0.0.1 --data-dir friend");
    ck_assert(process_await(&friend, "all joined"));
    desktop_run(desktop, "xdotool key Escape Up Up Up Up Return");
    pick_file(desktop, "b a d");
    desktop_await(desktop, NOTICE, true);
    desktop_run(desktop, "xdotool key Return Up Right Up");
    pick_file(desktop, "l a w n");
    desktop_await_status(desktop, "race on Lawn, in play");
    desktop_await_status(desktop, "players: 2");

    desktop_run(desktop, "xdotool key Escape Up Up Up Return");
    desktop_await(desktop, PASSWORD, true);
    desktop_run(desktop, "xdotool key s e s a m e Down Return Down Return");
    ck_assert_msg(process_await(&friend, "the host removed you"), "%.900s", friend.err);
    process_wait(&friend);
    process_start(&friend, &desktop->scratch, "blupi-bot 10.0.0.1 --data-dir friend");
    ck_assert_msg(process_await(&friend, "needs a password"), "%.900s", friend.err);
    desktop_close(desktop);
}
END_TEST

START_TEST(a_game_alone_has_no_port_and_no_other_process_and_pauses)
{
    Desktop *desktop = desktop_open();
    desktop_start_client(desktop, "--world meadow");
    desktop_await(desktop, SIGHT_LIVES, true);
    PROCESS(look);
    process_start(&look, &desktop->scratch, "grep -c . /proc/net/udp");
    process_wait(&look);
    ck_assert_str_eq(look.out, "1\n"); /* Its heading. */
    process_start(&look, &desktop->scratch, "grep -sh '^PPid:.%d$' /proc/[0-9]*/status",
                  desktop->client.id);
    process_wait(&look);
    ck_assert_str_eq(look.out, "");

    desktop_run(desktop, "xdotool key Escape");
    desktop_await(desktop, SIGHT_PAUSED, true);
    desktop_await_status(desktop, "paused");
    desktop_close(desktop);
}
END_TEST

Suite *test_suite(void)
{
    own_network_enter();
    desktop_require("command -v Xvfb; command -v xdotool; command -v xclip;"
                    "PATH=$PATH:/usr/sbin:/sbin;"
                    "ip link add near type veth peer name far; ip address add 10.0.0.1/24 dev near;"
                    "for link in lo near far; do ip link set $link up; done");
    return SUITE_OF("network", a_server_is_found_by_broadcast_and_joined_with_its_password,
                    a_recent_server_with_a_new_key_is_joined_only_once_that_is_accepted,
                    a_wait_can_be_cancelled_and_a_hosted_game_joined,
                    a_guest_plays_on_while_the_hosts_window_is_stalled,
                    a_host_who_leaves_tells_the_guests_and_can_host_again_on_the_same_port,
                    a_host_changes_the_world_sets_a_password_and_kicks,
                    a_game_alone_has_no_port_and_no_other_process_and_pauses);
}
