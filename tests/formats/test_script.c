/* Reading and writing input scripts. */
#include <stdlib.h>

#include "shared/base/memory.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const struct {
    const char *line;
    Input input;
} LINES[] = {
    { "1 wait", { 0 } },
    { "1 forward strafe-left", { .forward = 127, .strafe = -127 } },
    { "1 back strafe-right", { .forward = -127, .strafe = 127 } },
    { "1 left", { .turn = -300 } },
    { "1 right jump", { .turn = 300, .buttons = BUTTON_JUMP } },
    { "1 action respawn", { .buttons = BUTTON_ACTION | BUTTON_RESPAWN } },
    { "1 turn=-0.05", { .turn = -5 } },
    { "1 turn=30", { .turn = 3000 } },
    { "1 turn=1.5 right", { .turn = 450 } },
    { "1 forward back left right", { 0 } },
    { "\xEF\xBB\xBF\r\n 1\tFORWARD Forward # Twice is once.\r\n", { .forward = 127 } },
};

START_TEST(each_key_is_read_and_written_back)
{
    Script script = script_from_text(LINES[_i].line);
    ck_assert(input_equal(script_input(&script, 1), LINES[_i].input));
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    script_write(&script, stream);
    fclose(stream);
    script_free(&script);
    script = script_from_text(text);
    ck_assert_int_eq(script_length(&script), 1);
    ck_assert(input_equal(script_input(&script, 1), LINES[_i].input));
    script_free(&script);
    free(text);
}
END_TEST

START_TEST(ticks_count_from_1_and_nothing_is_held_outside_the_script)
{
    Script script = script_from_text("2 turn=1\n0 jump\n1 turn=2\n1 turn=2\n3 turn=3");
    static const int16_t TURNS[] = { 0, 100, 100, 200, 200, 300, 300, 300, 0 };
    ck_assert_int_eq(script_length(&script), 7);
    for (int32_t tick = 0; tick < (int32_t)COUNT_OF(TURNS); tick++) {
        ck_assert(input_equal(script_input(&script, tick), (Input){ .turn = TURNS[tick] }));
    }
    script_free(&script);
    script = script_from_text("# Nothing.");
    ck_assert_int_eq(script_length(&script), 0);
}
END_TEST

static const char *const MISTAKES[][2] = {
    { "5 wait\n\n3 fly", "bad:3: unknown key 'fly': use forward" },
    { "forward 5", "bad:1: the number of ticks must be a number, not 'forward'" },
    { "5", "bad:1: a key, or 'wait', is missing" },
    { "-1 wait", "bad:1: the number of ticks must be from 0" },
    { "1.5 wait", "bad:1: the number of ticks must be a whole number" },
    { "1 turn=30.01", "bad:1: the turn must be from -30 to 30" },
    { "1 turn=", "bad:1: the turn must be a number" },
    { "5184000 wait\n1 jump", "bad:2: the script is longer than the limit of 24 hours" },
};

START_TEST(a_mistake_is_named_with_its_line)
{
    Error error;
    Script script;
    ck_assert(!script_parse(&script, "bad", bytes_of_string(MISTAKES[_i][0]), &error));
    ck_assert_contains(error.text, MISTAKES[_i][1]);
}
END_TEST

START_TEST(a_missing_script_is_named_and_left_empty)
{
    Error error;
    Script script = { .count = 1 };
    ck_assert(!script_load(&script, "no/such.script", &error));
    ck_assert_str_eq(error.text, "no/such.script: No such file or directory");
    ck_assert_int_eq(script_length(&script), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("script", ticks_count_from_1_and_nothing_is_held_outside_the_script,
                            a_missing_script_is_named_and_left_empty);
    suite_add_loop(suite, each_key_is_read_and_written_back, COUNT_OF(LINES));
    suite_add_loop(suite, a_mistake_is_named_with_its_line, COUNT_OF(MISTAKES));
    return suite;
}
