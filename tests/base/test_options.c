/* Command lines. */
#include <stdio.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/options.h"
#include "tests/support/suite.h"

typedef struct Call {
    Words worlds, arguments;
    const char *name;
    size_t mode;
    int32_t port, ticks;
    ExitStatus status;
    bool quiet;
    bool proceeds;
    char line[128];
    char said[1024];
} Call;

/* Parses the words of `line`, and keeps what that writes to `descriptor`. */
static void parse(Call *call, const char *line, int descriptor)
{
    static const char *const MODES[] = { "coop", "race" };
    *call = (Call){ .port = 7575 };
    const Option options[] = {
        { "quiet", NULL, "Say less", .flag = &call->quiet },
        { "name", "TEXT", "A name", .text = &call->name },
        { "world", "WORLD", "A world", .list = &call->worlds },
        { "port", "N", "A port", .number = &call->port, .max = 65535 },
        { "time", "S", "A time", .number = &call->ticks, .max = 10, .scale = 60 },
        { "mode", "MODE", "A mode", .choice = &call->mode, .names = MODES, .name_count = 2 },
    };
    const Command command = {
        .program = "demo run",
        .usage = "FILE",
        .about = "Runs.",
        .options = options,
        .option_count = COUNT_OF(options),
        .min_arguments = 1,
        .max_arguments = 2,
    };
    snprintf(call->line, sizeof call->line, "demo %s", line);
    char *argv[16];
    int argc = 0;
    for (char *word = strtok(call->line, " "); word; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    FILE *capture = tmpfile();
    const int saved = dup(descriptor);
    ck_assert(capture && saved >= 0);
    fflush(NULL);
    dup2(fileno(capture), descriptor);
    call->proceeds = options_parse(&command, argc, argv, &call->arguments, &call->status);
    fflush(NULL);
    dup2(saved, descriptor);
    close(saved);
    ck_assert_int_ge(pread(fileno(capture), call->said, sizeof call->said - 1, 0), 0);
    fclose(capture);
}

START_TEST(values_follow_a_space_or_an_equals_sign)
{
    Call call;
    parse(&call, "--world a --quiet in --world=b --name=x=y --port 0 --time=1.5 --mode RACE",
          STDERR_FILENO);
    ck_assert(call.proceeds && call.quiet && call.port == 0 && call.ticks == 90 && call.mode == 1);
    ck_assert_str_eq(call.name, "x=y");
    ck_assert_uint_eq(call.worlds.count, 2);
    ck_assert_str_eq(call.worlds.items[1], "b");
    ck_assert_str_eq(call.arguments.items[0], "in");
    ck_assert_str_eq(call.said, "");
}
END_TEST

START_TEST(two_dashes_end_the_options_and_defaults_are_kept)
{
    Call call;
    parse(&call, "- -- --quiet", STDERR_FILENO);
    ck_assert(call.proceeds && !call.quiet && call.port == 7575);
    ck_assert_str_eq(call.arguments.items[1], "--quiet");
}
END_TEST

static const char *const QUESTIONS[][2] = {
    { "--help", "Usage: demo run FILE\n" },
    { "-h", "--port N" },
    { "--version", "demo " BLUPI_VERSION "\n" },
};

START_TEST(help_and_version_go_to_standard_output_and_succeed)
{
    Call call;
    parse(&call, QUESTIONS[_i][0], STDOUT_FILENO);
    ck_assert(!call.proceeds && call.status == 0);
    ck_assert_contains(call.said, QUESTIONS[_i][1]);
}
END_TEST

static const char *const WRONG_CALLS[][2] = {
    { "", "demo run: an argument is missing" },
    { "a b c", "unexpected argument 'c'" },
    { "a --por=1", "unknown option '--por'" },
    { "a -q", "unknown option '-q'" },
    { "a --port", "--port needs a value: N" },
    { "a --port=", "--port must be a number" },
    { "a --port 65536", "--port must be from 0 to 65535" },
    { "a --quiet=no", "--quiet takes no value" },
    { "a --mode duel", "--mode cannot be 'duel': use coop or race\nTry 'demo run --help'." },
};

START_TEST(a_wrong_call_is_explained_on_standard_error_with_status_2)
{
    Call call;
    parse(&call, WRONG_CALLS[_i][0], STDERR_FILENO);
    ck_assert(!call.proceeds && call.status == 2);
    ck_assert_contains(call.said, WRONG_CALLS[_i][1]);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("options", values_follow_a_space_or_an_equals_sign,
                            two_dashes_end_the_options_and_defaults_are_kept);
    suite_add_loop(suite, help_and_version_go_to_standard_output_and_succeed, COUNT_OF(QUESTIONS));
    suite_add_loop(suite, a_wrong_call_is_explained_on_standard_error_with_status_2,
                   COUNT_OF(WRONG_CALLS));
    return suite;
}
