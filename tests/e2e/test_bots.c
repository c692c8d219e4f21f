/* The real server and the real bot, over loopback. */
#include <signal.h>

#include "shared/platform/clock.h"
#include "tests/lab/process.h"
#include "tests/support/suite.h"

START_TEST(a_scripted_bot_ends_where_the_tool_says)
{
    static const char *const FLAGS[] = { "--mode coop", "--mode race --movement stepper" };
    SCRATCH(scratch);
    scratch_write(&scratch, "w.world",
                  "fill -9 0 -9 9 0 9 grass\nfill 2 1 1 5 1 5 stone\nspawn 0 1 0\n"
                  "object lift -3 0 3 to -3 4 3\nobject egg 0 1 2\n");
    scratch_write(&scratch, "s",
                  "25 forward\n30 right\n40 forward jump\n33 back strafe-left turn=1.7\n9 jump\n");
    PROCESS(server);
    PROCESS(tool);
    PROCESS(bot);
    char flags[128];
    snprintf(flags, sizeof flags, "--world w.world --record r %s", FLAGS[_i]);
    const Address address = process_serve(&server, &scratch, flags);
    process_start(&tool, &scratch, "blupi-tool move w.world s %s", _i ? "--movement stepper" : "");
    process_start(&bot, &scratch, "blupi-bot %s --script s", address_to_text(address).text);
    ck_assert_int_eq(process_wait(&tool), 0);
    ck_assert_int_eq(process_wait(&bot), 0);
    ck_assert_double_eq(process_figure(&tool, "tick"), 137);
    for (const char *const *key = (const char *const[]){ "x", "y", "z", "lives", NULL }; *key;
         key++) {
        ck_assert_double_eq_tol(process_figure(&bot, *key), process_figure(&tool, *key), 1e-5);
    }
    ck_assert_double_eq(process_figure(&bot, "lives"), 4);
    ck_assert_double_eq(process_figure(&bot, "world_corrections"), 0);
    ck_assert_int_eq(process_stop(&server), 0);

    process_start(&tool, &scratch, "blupi-tool replay verify r");
    ck_assert_int_eq(process_wait(&tool), 0);
    ck_assert_double_ge(process_figure(&tool, "ticks"), 180 + 137);
    ck_assert_contains(tool.out, "\"whole\": true");
}
END_TEST

START_TEST(bots_see_each_other_and_outlast_a_stopped_server)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bots);
    const Address address = process_serve(&server, &scratch, "--world meadow --stats-json stats");
    process_start(&bots, &scratch, "blupi-bot %s --count 12 --duration 6 --say hello",
                  address_to_text(address).text);
    ck_assert(process_await(&bots, "all joined") && process_await(&server, "<Bot 1> hello"));
    kill(server.id, SIGSTOP);
    clock_sleep_until(clock_now() + 3 * SECOND);
    kill(server.id, SIGCONT);
    ck_assert_int_eq(process_wait(&bots), 0);
    ck_assert_double_eq(process_figure(&bots, "joined"), 12);
    ck_assert_double_eq(process_figure(&bots, "dropped"), 0);
    ck_assert_double_gt(process_figure(&bots, "others_seen"), 10);

    kill(server.id, SIGINT);
    ck_assert_int_eq(process_wait(&server), 0);
    PROCESS(stats);
    process_start(&stats, &scratch, "cat stats");
    process_wait(&stats);
    ck_assert_double_eq(process_figure(&stats, "peak_players"), 12);
    ck_assert_double_ge(process_figure(&stats, "late_ticks"), 175);
    ck_assert_double_gt(process_figure(&stats, "tick_ms_p99"), 0);
}
END_TEST

START_TEST(players_are_told_when_the_server_shuts_down)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    const Address address = process_serve(&server, &scratch, "--world meadow");
    process_start(&bot, &scratch, "blupi-bot %s", address_to_text(address).text);
    ck_assert(process_await(&bot, "all joined"));
    kill(server.id, SIGINT);
    ck_assert_int_eq(process_wait(&server), 0);
    ck_assert_int_eq(process_wait(&bot), 1);
    ck_assert_contains(bot.err, "the server shut down");
    ck_assert_double_eq(process_figure(&bot, "dropped"), 1);
}
END_TEST

START_TEST(players_come_back_to_a_server_that_restarts)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    const Address address = process_serve(&server, &scratch, "--world meadow");
    process_start(&bot, &scratch, "blupi-bot %s", address_to_text(address).text);
    ck_assert(process_await(&bot, "all joined"));
    ck_assert_int_eq(process_stop(&server), 0);
    ck_assert(process_await(&bot, "the server is restarting"));
    char flags[64];
    snprintf(flags, sizeof flags, "--world meadow --port %u", address.port);
    process_serve(&server, &scratch, flags);
    ck_assert(process_await(&bot, "again"));
    ck_assert_int_eq(process_stop(&bot), 0);
    ck_assert_double_eq(process_figure(&bot, "rejoins"), 1);
}
END_TEST

START_TEST(a_lost_connection_is_reported)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    const Address address = process_serve(&server, &scratch, "--world meadow");
    process_start(&bot, &scratch, "blupi-bot %s", address_to_text(address).text);
    ck_assert(process_await(&bot, "all joined"));
    kill(server.id, SIGSTOP); /* Not killed, so that the port stays ours. */
    ck_assert(process_await(&bot, "the connection was lost; trying"));
    ck_assert_int_eq(process_stop(&bot), 1);
    kill(server.id, SIGCONT);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("bots", bots_see_each_other_and_outlast_a_stopped_server,
                 players_are_told_when_the_server_shuts_down,
                 players_come_back_to_a_server_that_restarts, a_lost_connection_is_reported);
    suite_add_loop(suite, a_scripted_bot_ends_where_the_tool_says, 2);
    return suite;
}
