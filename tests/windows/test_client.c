/* The client from the zip, under Wine at a scale of 150%, with real keys and native players. It
 * broadcasts and listens everywhere, so this suite runs in a network of its own. */
#include <signal.h>

#include "tests/support/suite.h"
#include "tests/window/own_network.h"
#include "tests/windows/wine.h"

static const Sight ADDRESS = { "the address, selected", 0xF08C18, 132, 125, 142, 190 };
static const Sight SERVER = { "a listed server's players", 0xFFD640, 500, 225, 830, 295 };
static const Sight OTHER_PLAYER = { "a Blupi to our right", 0xD8B41C, 580, 250, 900, 560 };
static const Sight INVITATION = { "the address for friends", 0x7EEC6E, 200, 70, 760, 105 };
static const Sight BOX = { "a message box", 0xF5F5F5, 470, 340, 490, 380 };

static const char WALK[] = "sky 202040 404060\nfill -20 0 -20  20 0 20 obsidian\nspawn 0 1 0\n"
                           "object exit 0 1 6\n";

static void serve(Process *server, const Desktop *desktop)
{
    scratch_write(&desktop->scratch, "walk.world", WALK);
    process_start(server, &desktop->scratch, "blupi-server --world walk.world");
    ck_assert_msg(process_await(server, "listening on"), "%.900s", server->err);
}

static void add_bots(Process *bots, const Desktop *desktop, const char *flags)
{
    process_start(bots, &desktop->scratch, "blupi-bot 10.0.0.1 %s", flags);
    ck_assert_msg(process_await(bots, "all joined"), "%.900s", bots->err);
}

/* Drags the title bar, and holds it while a bot plays for longer than a server bears silence. */
static void hold_title_bar(Desktop *desktop)
{
    PROCESS(probe);
    ck_assert_int_eq(wine_run(&probe, &desktop->scratch, "probe.exe corner"), 0);
    desktop_run(desktop, "xdotool mousemove 300 15 mousedown 1");
    PROCESS(witness);
    add_bots(&witness, desktop, "--data-dir witness --script still --duration 15");
    desktop_run(desktop, "xdotool mousemove 320 15 mousemove 340 15");
    ck_assert_msg(process_wait(&witness) == 0, "%.900s", witness.err);
    desktop_run(desktop, "xdotool mouseup 1");

    ck_assert_double_eq(process_figure(&witness, "resumes"), 0);
    const double ticks = process_figure(&witness, "ticks");
    ck_assert_double_gt(ticks, 0);
    ck_assert_double_ge(process_figure(&witness, "snapshots"), 0.45 * ticks); /* One in two. */
    ck_assert_int_eq(wine_run(&probe, &desktop->scratch, "probe.exe moved"), 0);
}

/* The pause menu frees the pointer. Afterwards the game must still be the same one. */
static void expect_place_kept(Desktop *desktop, const char *closing_keys)
{
    scratch_write(&desktop->scratch, "still", "100000 wait\n");
    desktop_run(desktop, "xdotool key Escape");
    desktop_await(desktop, (Sight){ "Continue, selected", 0xF08C18, 310, 160, 360, 320 }, true);
    hold_title_bar(desktop);
    char line[64];
    snprintf(line, sizeof line, "xdotool key --delay 500 %s", closing_keys);
    desktop_run(desktop, line);
    process_wait(&desktop->client);
    ck_assert_msg(!strstr(desktop->client.err, "trying for"), "%.900s", desktop->client.err);
}

START_TEST(it_finds_a_server_and_plays_there_with_a_native_player)
{
    Desktop *desktop = wine_open();
    PROCESS(server);
    serve(&server, desktop);
    wine_start_client(desktop, "--size 640x480 --data-dir data --name 'Зоя 雪'");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Down Down Down Return");
    desktop_await(desktop, ADDRESS, true);
    desktop_await(desktop, SERVER, true);
    desktop_run(desktop, "xdotool key Down Down Return");
    ck_assert(process_await(&server, "Зоя 雪 joined from 10.0.0.1"));
    desktop_await(desktop, SIGHT_LIVES, true);

    desktop_await(desktop, OTHER_PLAYER, false);
    scratch_write(&desktop->scratch, "aside", "30 strafe-right\n100000 wait\n");
    PROCESS(bot);
    add_bots(&bot, desktop, "--script aside");
    desktop_await(desktop, OTHER_PLAYER, true);

    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, SIGHT_CHAT_CARET, true);
    desktop_run(desktop, "xdotool key h e l l o Return");
    ck_assert(process_await(&server, "<Зоя 雪> hello"));
    desktop_await(desktop, SIGHT_CHAT_CARET, false);
    desktop_run(desktop, "xdotool keydown w");
    ck_assert(process_await(&server, "is over"));
    desktop_run(desktop, "xdotool keyup w");
    wine_close(desktop);
}
END_TEST

START_TEST(a_guest_who_holds_the_title_bar_keeps_their_place)
{
    Desktop *desktop = wine_open();
    PROCESS(server);
    serve(&server, desktop);
    wine_start_client(desktop, "http://localhost:7575/ --size 640x480 --data-dir data --name Ann");
    desktop_await(desktop, SIGHT_LIVES, true);
    expect_place_kept(desktop, "alt+F4");
    ck_assert(process_await(&server, "Ann left"));
    ck_assert_msg(!strstr(server.err, "Ann dropped out"), "%.2000s", server.err);
    wine_close(desktop);
}
END_TEST

START_TEST(it_hosts_native_guests_though_some_vanish_and_its_title_bar_is_held)
{
    Desktop *desktop = wine_open();
    wine_start_client(desktop, "--size 640x480 --data-dir data --name Ann");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool key Down Down Return Up Up Return");
    desktop_await(desktop, SIGHT_INVITING, true);
    desktop_run(desktop, "xdotool key Return");
    desktop_await(desktop, INVITATION, true);

    PROCESS(staying);
    PROCESS(vanishing);
    add_bots(&staying, desktop, "--data-dir staying --count 2");
    add_bots(&vanishing, desktop, "--data-dir vanishing --count 3");
    desktop_await(desktop, INVITATION, false);
    ck_assert_int_eq(kill(vanishing.id, SIGKILL), 0);
    expect_place_kept(desktop, "alt+F4 Down Return"); /* A newcomer counts its snapshots. */
    ck_assert_msg(process_await(&staying, "host left"), "%.900s", staying.err);
    wine_close(desktop);
}
END_TEST

START_TEST(alone_it_keeps_a_best_time_in_folders_of_any_script)
{
    Desktop *desktop = wine_open();
    const Scratch *scratch = &desktop->scratch;
    desktop_run(desktop, "mkdir 世界");
    scratch_write(scratch, "世界/κόσμος.world", WALK);
    scratch_write(scratch, "путь", "150 forward\n200 wait\n");
    wine_start_client(desktop,
                      "--size 320x240 --world '世界\\κόσμος.world' --mode race --script путь "
                      "--data-dir 'Данные\\データ' --name Зоя --screenshot 写真.png");
    ck_assert_msg(process_wait(&desktop->client) == 0, "%.900s", desktop->client.err);
    ck_assert(file_exists(scratch_path(scratch, "写真.png").text));

    PROCESS(server); /* Which reads the same database. */
    process_serve(&server, scratch,
                  "--world 世界/κόσμος.world --mode race --data-dir Данные/データ");
    PROCESS(tool);
    process_start(&tool, scratch, "blupi-tool ctl --data-dir Данные/データ records");
    ck_assert_msg(process_wait(&tool) == 0, "%.900s", tool.err);
    ck_assert_contains(tool.out, "Зоя");
    process_stop(&server);
    wine_close(desktop);
}
END_TEST

START_TEST(a_second_visit_takes_the_world_from_the_cache)
{
    Desktop *desktop = wine_open();
    PROCESS(server);
    serve(&server, desktop);
    scratch_write(&desktop->scratch, "brief", "5 wait\n");
    /* A download would put a new file in its place, which the link would not follow. */
    static const char *const AFTER_VISIT[] = {
        "sh -c 'ln кэш/world-cache/*.pack first && touch -d 2001-01-01 first'",
        "sh -c 'test first -ef кэш/world-cache/*.pack && test first -nt brief'",
    };
    for (int32_t visit = 0; visit < 2; visit++) {
        wine_start_client(desktop, "10.0.0.1 --size 320x240 --data-dir кэш --script brief");
        ck_assert_msg(process_wait(&desktop->client) == 0, "%.900s", desktop->client.err);
        desktop_run(desktop, AFTER_VISIT[visit]);
    }
    wine_close(desktop);
}
END_TEST

START_TEST(full_screen_has_the_displays_pixels_and_a_click_lands_under_the_pointer)
{
    Desktop *desktop = wine_open();
    desktop_run(desktop, "mkdir data");
    scratch_write(&desktop->scratch, "data/settings.txt", "fullscreen on\n");
    wine_start_client(desktop, "--size 320x240 --data-dir data --screenshot shot.png");
    desktop_await(desktop, SIGHT_PLAY_CHOSEN, true);
    desktop_run(desktop, "xdotool mousemove 118 340 mousemove 120 340 click 1");
    desktop_await(desktop, ADDRESS, true);
    desktop_run(desktop, "xdotool key alt+F4");
    process_wait(&desktop->client);
    /* A PNG's width and height. */
    desktop_run(desktop, "sh -c 'od -An -j16 -N8 -tu4 --endian=big shot.png | grep \"640  *480\"'");
    wine_close(desktop);
}
END_TEST

START_TEST(with_no_terminal_an_error_gets_a_message_box)
{
    Desktop *desktop = wine_open();
    process_start(&desktop->client, &desktop->scratch,
                  "env DISPLAY=:%ld wine \"$WINDOWS_PROGRAMS/probe.exe\" launch "
                  "\"\\\"Z:$WINDOWS_GAME/blupi-client.exe\\\" --data-dir data --world gone.world\"",
                  desktop->display);
    desktop_await(desktop, BOX, true);
    desktop_run(desktop, "xdotool key Return");
    process_wait(&desktop->client);
    ck_assert_double_eq(process_figure(&desktop->client, "status"), 1);
    wine_close(desktop);
}
END_TEST

Suite *test_suite(void)
{
    own_network_enter();
    desktop_require("PATH=$PATH:/usr/sbin:/sbin;"
                    "ip link add near type veth peer name far; ip address add 10.0.0.1/24 dev near;"
                    "for link in lo near far; do ip link set $link up; done");
    return SUITE_OF("windows client", it_finds_a_server_and_plays_there_with_a_native_player,
                    a_guest_who_holds_the_title_bar_keeps_their_place,
                    it_hosts_native_guests_though_some_vanish_and_its_title_bar_is_held,
                    alone_it_keeps_a_best_time_in_folders_of_any_script,
                    a_second_visit_takes_the_world_from_the_cache,
                    full_screen_has_the_displays_pixels_and_a_click_lands_under_the_pointer,
                    with_no_terminal_an_error_gets_a_message_box);
}
