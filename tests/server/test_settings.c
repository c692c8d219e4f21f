#include "server/app/settings.h"
#include "shared/base/memory.h"
#include "shared/protocol/message.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

START_TEST(flags_override_the_file)
{
    SCRATCH(scratch);
    Path path =
        scratch_write(&scratch, "server.ini",
                      "\xEF\xBB\xBF; Ours\r\n[Server]\r\nport = 1\r\n  Mode = RACE\r\nworld = a\r\n"
                      "world = b c\r\npassword = p#ss word\r\nquiet = yes\r\ntime-limit = 1.5");
    char *argv[] = { "blupi-server", "--port=2", "--config", path.text, "--world", "z" };
    Settings settings;
    ExitStatus status = STATUS_OK;
    ck_assert(settings_read(&settings, _i ? 6 : 4, argv, &status));
    ck_assert(settings.port == 2 && settings.mode == MODE_RACE && settings.quiet);
    ck_assert(settings.time_limit == 90 && settings.max_players == 64);
    ck_assert_str_eq(settings.password, "p#ss word");
    ck_assert_uint_eq(settings.worlds.count, _i ? 1 : 2);
    ck_assert_str_eq(settings.worlds.items[settings.worlds.count - 1], _i ? "z" : "b c");
    settings_free(&settings);
}
END_TEST

START_TEST(paths_start_from_the_files_folder)
{
    SCRATCH(scratch);
    Path path = scratch_write(
        &scratch, "server.ini",
        "[server]\ndata-dir = d\nstats-json = s\nrecord = r\nworld = w.world\nworld = meadow");
    char *argv[] = { "blupi-server", "--config", path.text };
    Settings settings;
    ExitStatus status = STATUS_OK;
    ck_assert(settings_read(&settings, COUNT_OF(argv), argv, &status));
    const char *const paths[][2] = { { settings.data_dir, "d" },
                                     { settings.stats_json, "s" },
                                     { settings.record, "r" },
                                     { settings.worlds.items[0], "w.world" } };
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        path = scratch_path(&scratch, paths[i][1]);
        ck_assert_str_eq(paths[i][0], path.text);
    }
    ck_assert_str_eq(settings.worlds.items[1], "meadow");
    settings_free(&settings);
}
END_TEST

static const char *const VALUES[][2] = {
    { "two words ; a comment", "two words" },
    { "two words\t # a comment", "two words" },
    { "Server #1; the best", "Server #1; the best" },
    { "\"a ;) # b \"", "a ;) # b " },
    { "\"a\" ; was \"b\"\r", "a" },
    { "\"Blupi\" is back", "\"Blupi\" is back" },
    { "\"say \"#1\"\"", "say \"#1\"" },
    { "\"", "\"" },
    { "\";k3Tz9\"", ";k3Tz9" },
    { "#k3Tz9", "#k3Tz9" },
    { "# k3Tz9", "# k3Tz9" },
    { "a=b:c", "a=b:c" },
    { "\"\" ; none", "" },
};

START_TEST(a_comment_may_follow_a_value_and_quotes_keep_one_whole)
{
    char text[80];
    snprintf(text, sizeof text, "[server]\npassword = %s\nmode = \"race\"", VALUES[_i][0]);
    Settings settings;
    Error error;
    ck_assert(settings_parse(&settings, "a.ini", bytes_of_string(text), &error));
    ck_assert_str_eq(settings.password, VALUES[_i][1]);
    ck_assert(settings.mode == MODE_RACE);
    settings_free(&settings);
}
END_TEST

static const char *const FAULTS[][2] = {
    { "[server]\n\nprot = 1\n", "a.ini:3: unknown key 'prot'" },
    { "[server]\nport = 70000\n", "a.ini:2: port must be from 0 to 65535" },
    { "[server]\nmode = duel\n", "a.ini:2: mode cannot be 'duel': use coop, race or build" },
    { "[server]\nquiet = maybe\n", "a.ini:2: quiet must be yes or no" },
    { "[server]\nconfig = a.ini\n", "a.ini:2: unknown key" },
    { "port = 1\n", "a.ini:1: 'port' must stand under [server]" },
    { "[server]\nport 1\nmode = duel\n", "a.ini:2: expected [server] or key = value" },
    { "[server]\npassword = ;k3Tz9\n", "a.ini:2: a ; starts a comment" },
    { "[server]\npassword =\t; k3Tz9\n", "a.ini:2: a ; starts a comment" },
    { "[server] password = k3Tz9\n", "a.ini:1: a setting needs a line of its own" },
    { "[server]\nallow-list = ;yes\n", "a.ini:2: allow-list must be yes or no" },
    { "[server]\nvotes = next, kik\n", "a.ini:2: votes cannot be 'kik'" },
};

START_TEST(a_fault_is_named_with_its_line)
{
    Settings settings;
    Error error;
    ck_assert(!settings_parse(&settings, "a.ini", bytes_of_string(FAULTS[_i][0]), &error));
    ck_assert_contains(error.text, FAULTS[_i][1]);
    settings_free(&settings);
}
END_TEST

START_TEST(a_file_takes_values_as_long_as_a_flag_does)
{
    enum { LETTERS = 3000 };
    char text[2 * LETTERS + 64];
    size_t size = (size_t)snprintf(text, sizeof text, "[server] ; ours\nmotd = %s", _i ? "\"" : "");
    for (int32_t i = 0; i < LETTERS; i++) {
        size += (size_t)snprintf(text + size, sizeof text - size, "ж");
    }
    snprintf(text + size, sizeof text - size, "%s ; hi\nport = 9", _i ? "\"" : "");
    Settings settings;
    Error error;
    ck_assert(settings_parse(&settings, "a.ini", bytes_of_string(text), &error));
    ck_assert(strlen(settings.motd) == (size_t)2 * LETTERS && settings.port == 9);
    settings_free(&settings);
    snprintf(text, sizeof text, "[server]\npassword = %0*d", MAX_PASSWORD_BYTES - _i, 0);
    ck_assert_int_eq(settings_parse(&settings, "a.ini", bytes_of_string(text), &error), _i);
    settings_free(&settings);
}
END_TEST

START_TEST(a_value_that_comes_to_nothing_is_warned_of)
{
    SCRATCH(scratch);
    Path path = scratch_write(&scratch, "a.ini", "[server]\nmotd = ;) hi\npassword = x");
    char *argv[] = { "blupi-server", "--config", path.text, "--password", "" };
    Settings settings;
    ExitStatus status = STATUS_OK;
    ck_assert(settings_read(&settings, COUNT_OF(argv), argv, &status));
    ck_assert(!settings.password && settings.warnings.count == 2);
    ck_assert_contains(settings.warnings.items[0], "motd is empty on line 2");
    ck_assert_contains(settings.warnings.items[1], "the password is empty");
    settings_free(&settings);
}
END_TEST

START_TEST(votes_are_a_list)
{
    const struct {
        const char *text;
        Motions votes;
    } lists[] = { { "All", ALL_MOTIONS },
                  { "none", 0 },
                  { "", 0 },
                  { "Kick, next,", 1 << MOTION_KICK | 1 << MOTION_NEXT },
                  { "restart world", 1 << MOTION_RESTART | 1 << MOTION_WORLD } };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Motions votes = 0;
        Error error;
        ck_assert(settings_split_votes(lists[i].text, &votes, &error));
        ck_assert_uint_eq(votes, lists[i].votes);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("settings", paths_start_from_the_files_folder, votes_are_a_list,
                            a_value_that_comes_to_nothing_is_warned_of);
    suite_add_loop(suite, a_file_takes_values_as_long_as_a_flag_does, 2);
    suite_add_loop(suite, flags_override_the_file, 2);
    suite_add_loop(suite, a_comment_may_follow_a_value_and_quotes_keep_one_whole, COUNT_OF(VALUES));
    suite_add_loop(suite, a_fault_is_named_with_its_line, COUNT_OF(FAULTS));
    return suite;
}
