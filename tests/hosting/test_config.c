/* The config file, as the real server reads it and reads it again. */
#include <signal.h>
#include <sys/stat.h>

#include "tests/hosting/operator.h"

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
    process_start(&step, &scratch, "blupi-server --config s.ini --check-config");
    ck_assert_msg(process_wait(&step) == 0, "%.900s", step.err);
    ck_assert(!file_exists(scratch_path(&scratch, "data").text));
    scratch_write(&scratch, "s.ini", "[server]\nworld = meadow\nbind = ::1\n");
    process_start(&step, &scratch, "blupi-server --config s.ini --check-config");
    ck_assert_int_eq(process_wait(&step), 1);
    ck_assert_contains(step.err, "s.ini:3: cannot find an IPv4 address");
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

Suite *test_suite(void)
{
    return SUITE_OF(
        "config", a_reload_takes_all_or_nothing, the_example_config_is_good_with_every_key_in_use,
        the_example_config_has_every_key, a_line_on_standard_input_waits_for_the_reload_before_it,
        a_json_log_has_the_reason_for_not_starting);
}
