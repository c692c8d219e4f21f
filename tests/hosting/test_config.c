/* The config file, as the real server reads it and reads it again. */
#include <signal.h>
#include <sys/stat.h>

#include "shared/base/memory.h"
#include "shared/platform/folder.h"
#include "tests/hosting/operator.h"
#include "tests/lab/visitor.h"

static void check_json_lines(const char *log)
{
    for (const char *line = log; *line; line = strchr(line, '\n') + 1) {
        json_t *event = json_loadb(line, strcspn(line, "\n"), 0, NULL);
        ck_assert_int_eq(json_unpack_ex(event, NULL, JSON_VALIDATE_ONLY, "{ss ss ss}", "time",
                                        "level", "message"),
                         0);
        json_decref(event);
    }
}

START_TEST(a_reload_takes_all_or_nothing)
{
    SCRATCH(scratch);
    PROCESS(server);
    mkdir(scratch_path(&scratch, "etc").text, 0700);
    scratch_write(&scratch, "etc/a.world", SMALL_WORLD "name Old");
    scratch_write(&scratch, "etc/s.ini", "[server]\nworld = a.world\ndata-dir = ../data\nname = A");
    process_serve(&server, &scratch, "--config etc/s.ini --log-format json");
    scratch_write(&scratch, "etc/s.ini", "[server]\nname = B\nmetrics = 9575\n");
    kill(server.id, SIGHUP);
    ck_assert(process_await(&server, "nothing was reloaded: etc/s.ini:3: metrics must be"));
    scratch_write(&scratch, "etc/s.ini", "[server]\nworld = a.world\nname = C\nmax-players = 2");
    scratch_write(&scratch, "etc/a.world", SMALL_WORLD "nonsense");
    ck_assert_said(operator_call(&scratch, 0, "reload"),
                   "-error: nothing was reloaded: etc/s.ini:2: etc/a.world:3");
    ck_assert_said(operator_call(&scratch, 0, "status"), "name: A");
    scratch_write(&scratch, "etc/a.world", SMALL_WORLD "name New");
    kill(server.id, SIGHUP);
    ck_assert(process_await(&server, "the new max-players needs a restart"));
    ck_assert_said(operator_call(&scratch, 0, "status"), "name: C");
    ck_assert_said(operator_call(&scratch, 0, "status"), "coop on New");
    ck_assert_said(operator_call(&scratch, 0, "reload"), "max-players needs a restart");
    scratch_write(&scratch, "etc/s.ini", "[server]\nworld = a.world\ndata-dir = ../data");
    const Said undone = operator_call(&scratch, 0, "reload");
    ck_assert_str_eq(undone.text, "+reloaded\n");
    ck_assert_int_eq(process_stop(&server), 0);
    check_json_lines(server.err);
}
END_TEST

START_TEST(the_example_config_is_good_with_every_key_in_use)
{
    SCRATCH(scratch);
    PROCESS(step);
    process_start(&step, &scratch,
                  "sed 's/^#\\([a-z]\\)/\\1/' '%s/../server/deploy/server.ini' >s.ini",
                  BLUPI_TESTS);
    process_wait(&step);
    process_start(&step, &scratch, "blupi-server --config s.ini --check-config");
    ck_assert_int_eq(process_wait(&step), 1);
    ck_assert_contains(step.err, "worlds/mine.world");
    mkdir(scratch_path(&scratch, "worlds").text, 0700);
    scratch_write(&scratch, "worlds/mine.world", SMALL_WORLD);
    site_make(&scratch);
    process_start(&step, &scratch, "blupi-server --config s.ini --check-config");
    ck_assert_msg(process_wait(&step) == 0, "%.900s", step.err);
    ck_assert(!file_exists(scratch_path(&scratch, "data").text));
    scratch_write(&scratch, "s.ini", "[server]\nworld = meadow\nbind = ::1\n");
    process_start(&step, &scratch, "blupi-server --config s.ini --check-config");
    ck_assert_int_eq(process_wait(&step), 1);
    ck_assert_contains(step.err, "s.ini:3: bind: '::1' looks like IPv6");
}
END_TEST

START_TEST(the_example_config_has_every_key)
{
    SCRATCH(scratch);
    PROCESS(help);
    PROCESS(example);
    process_start(&help, &scratch, "blupi-server --help");
    process_start(&example, &scratch, "cat '%s/../server/deploy/server.ini'", BLUPI_TESTS);
    ck_assert(process_wait(&help) == 0 && process_wait(&example) == 0);
    const char *end = strstr(help.out, "\n  --config"); /* The rest are for the command line. */
    int32_t count = 0;
    for (const char *flag = strstr(help.out, "\n  --"); flag < end; flag = strstr(flag, "\n  --")) {
        flag += strlen("\n  --");
        char key[64];
        snprintf(key, sizeof key, "\n#%.*s = ", (int)strcspn(flag, " \n"), flag);
        ck_assert_contains(example.out, key);
        count++;
    }
    ck_assert_int_ge(count, 20);
}
END_TEST

START_TEST(a_line_on_standard_input_waits_for_the_reload_before_it)
{
    SCRATCH(scratch);
    PROCESS(server);
    scratch_write(&scratch, "lines", "reload\nmotd one\nrecords\nreload\nshutdown\nmotd two\n");
    process_serve(&server, &scratch, "--world meadow --data-dir data <lines");
    ck_assert_int_eq(process_wait(&server), 0);
    ck_assert_str_eq(strchr(server.out, '\n') + 1,
                     "reloaded\nmotd: one\nthis board has no times yet\nreloaded\nshutting down\n");
}
END_TEST

START_TEST(a_json_log_has_the_reason_for_not_starting)
{
    SCRATCH(scratch);
    PROCESS(server);
    process_start(&server, &scratch, "blupi-server --log-format json --world gone.world");
    ck_assert_int_eq(process_wait(&server), 1);
    ck_assert_contains(server.err, "gone.world");
    check_json_lines(server.err);
}
END_TEST

START_TEST(a_json_log_stays_json_when_it_shares_standard_output)
{
    SCRATCH(scratch);
    PROCESS(server);
    process_serve(&server, &scratch,
                  "--world meadow --data-dir data --log-format json --quiet 2>&1");
    ck_assert_int_eq(process_stop(&server), 0);
    check_json_lines(server.out);
}
END_TEST

static const char *const PLACES[][2] = {
    { "record = gone/r", "s.ini:3: cannot write gone/r: No such file" },
    { "stats-json = gone/s", "s.ini:3: cannot write gone/s: No such file" },
    { "record = s.ini", "s.ini:3: cannot record to s.ini: it is not a replay" },
    { "data-dir = s.ini", "s.ini:3: cannot use the folder s.ini/: Not a directory" },
    { "data-dir = .", "server.key" },
    { "record =\nstats-json =\ndata-dir = new", NULL },
    { "record = new/r\ndata-dir = new", NULL },
};

START_TEST(the_check_tries_the_places_that_a_start_would_use)
{
    SCRATCH(scratch);
    PROCESS(step);
    char text[128];
    snprintf(text, sizeof text, "[server]\nworld = meadow\n%s\n", PLACES[_i][0]);
    scratch_write(&scratch, "s.ini", text);
    scratch_write(&scratch, "server.key", "rubbish");
    process_start(&step, &scratch, "blupi-server --config s.ini --check-config");
    ck_assert_int_eq(process_wait(&step), PLACES[_i][1] != NULL);
    if (PLACES[_i][1]) {
        ck_assert_contains(step.err, PLACES[_i][1]);
    } else {
        process_serve(&step, &scratch, "--config s.ini");
        ck_assert_int_eq(process_stop(&step), 0);
    }
}
END_TEST

START_TEST(a_start_that_lacks_a_port_leaves_the_recording_alone)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(second);
    process_serve(&server, &scratch,
                  "--world meadow --data-dir data --record r --metrics 127.0.0.1:0");
    ck_assert(process_await(&server, "/metrics"));
    const char *address = strstr(server.err, "http://") + strlen("http://");
    process_start(&second, &scratch,
                  "blupi-server --bind 127.0.0.1 --port 0 --world meadow --data-dir data --record "
                  "r --metrics %.*s",
                  (int)strcspn(address, "/"), address);
    ck_assert_int_eq(process_wait(&second), 1);
    ck_assert_contains(second.err, "cannot serve metrics");
    ck_assert(!file_exists(scratch_path(&scratch, "r.1").text));
    ck_assert_int_eq(process_stop(&server), 0);
}
END_TEST

START_TEST(a_reload_moves_the_limits_of_the_gate_and_of_a_round_that_has_not_begun)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bots);
    scratch_write(&scratch, "a.world", SMALL_WORLD);
    scratch_write(&scratch, "s.ini", "[server]\nmax-per-ip = 2");
    const Address address = process_serve(
        &server, &scratch, "--config s.ini --world a.world --data-dir data --max-players 128");
    scratch_write(&scratch, "s.ini", "[server]\nmax-per-ip = 120\ntime-limit = 500");
    ck_assert_said(operator_call(&scratch, 0, "reload"), "the round restarts");
    process_start(&bots, &scratch,
                  "blupi-bot 127.0.0.1:%d --count 100 --duration 0.1 --data-dir data",
                  address.port);
    ck_assert_msg(process_wait(&bots) == 0, "%.900s", bots.err);
    ck_assert_int_eq(process_stop(&server), 0);
}
END_TEST

START_TEST(a_reload_that_unlocks_the_server_says_so)
{
    SCRATCH(scratch);
    PROCESS(server);
    scratch_write(&scratch, "s.ini", "[server]\npassword = x\nallow-list = yes");
    process_serve(&server, &scratch, "--config s.ini --world meadow --data-dir data");
    scratch_write(&scratch, "s.ini", "");
    ck_assert_said(operator_call(&scratch, 0, "reload"),
                   "warning: the password is now off\nwarning: the allow list is now off");
    ck_assert(process_await(&server, "the password is now off"));
}
END_TEST

START_TEST(settings_from_a_pipe_are_not_reloaded_as_empty)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(writer);
    ck_assert_int_eq(mkfifo(scratch_path(&scratch, "pipe").text, 0600), 0);
    process_start(&writer, &scratch, "printf '[server]\\npassword = x' >pipe");
    process_serve(&server, &scratch, "--config pipe --world meadow --data-dir data");
    ck_assert_int_eq(process_wait(&writer), 0);
    ck_assert_said(operator_call(&scratch, 0, "reload"), "pipe is not a plain file");
    ck_assert_said(operator_call(&scratch, 0, "status"), "password: on");
    ck_assert_int_eq(process_stop(&server), 0);
}
END_TEST

START_TEST(a_pipe_with_no_reader_holds_up_neither_the_start_nor_the_end)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(reader);
    PROCESS(step);
    ck_assert_int_eq(mkfifo(scratch_path(&scratch, "pipe").text, 0600), 0);
    ck_assert_int_eq(mkfifo(scratch_path(&scratch, "stats").text, 0600), 0);
    process_serve(&server, &scratch,
                  "--world meadow --data-dir data --record pipe --stats-json stats");
    ck_assert_int_eq(process_stop(&server), 1);
    ck_assert_contains(server.err, "never had a reader");
    ck_assert_contains(server.err, "stats: it has no reader");

    const Address address =
        process_serve(&server, &scratch, "--world meadow --data-dir data --record pipe");
    process_start(&step, &scratch, "blupi-bot %s --duration 1", address_to_text(address).text);
    ck_assert_int_eq(process_wait(&step), 0);
    process_start(&reader, &scratch, "cat pipe >late.replay");
    AWAIT(file_status(scratch_path(&scratch, "late.replay").text).stamp.size > 0);
    ck_assert_int_eq(process_stop(&server), 0);
    ck_assert_int_eq(process_wait(&reader), 0);
    process_start(&step, &scratch, "blupi-tool replay verify late.replay");
    ck_assert_int_eq(process_wait(&step), 0);
    ck_assert_contains(step.out, "\"whole\": true");
    ck_assert_double_eq(process_figure(&step, "rounds"), 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "config", a_reload_takes_all_or_nothing, the_example_config_is_good_with_every_key_in_use,
        the_example_config_has_every_key, a_line_on_standard_input_waits_for_the_reload_before_it,
        a_json_log_has_the_reason_for_not_starting,
        a_json_log_stays_json_when_it_shares_standard_output,
        a_start_that_lacks_a_port_leaves_the_recording_alone,
        a_reload_moves_the_limits_of_the_gate_and_of_a_round_that_has_not_begun,
        a_pipe_with_no_reader_holds_up_neither_the_start_nor_the_end,
        a_reload_that_unlocks_the_server_says_so, settings_from_a_pipe_are_not_reloaded_as_empty);
    suite_add_loop(suite, the_check_tries_the_places_that_a_start_would_use, COUNT_OF(PLACES));
    return suite;
}
