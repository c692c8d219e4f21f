/* Decimal numbers. */
#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "tests/support/suite.h"

static const struct {
    const char *text;
    int32_t scale;
    int32_t value;
} NUMBERS[] = {
    { "0", 1, 0 },
    { "-0", 1, 0 },
    { "+007", 1, 7 },
    { "3.000", 1, 3 },
    { "100", 1, 100 },
    { "-100", 1, -100 },
    { ".5", 7200, 3600 },
    { "2.", 7200, 14400 },
    { "0.85", 7200, 6120 },
    { "0.005", 100, 1 },
    { "-0.005", 100, -1 },
    { "0.0049", 100, 0 },
    { "0.33333333333333333333333", 7200, 2400 },
};

START_TEST(a_number_is_scaled_and_rounded_away_from_zero)
{
    Error error;
    int32_t value = -7;
    const NumberRule rule = { "it", -100, 100, NUMBERS[_i].scale };
    ck_assert(number_parse(NUMBERS[_i].text, rule, &value, &error));
    ck_assert_int_eq(value, NUMBERS[_i].value);
}
END_TEST

static const char *const REFUSED[][2] = {
    { "", "it must be a number, not ''" },
    { "-", "must be a number" },
    { ".", "must be a number" },
    { "--1", "must be a number" },
    { "1e2", "must be a number" },
    { "0x10", "must be a number" },
    { "nan", "must be a number" },
    { "1.2.3", "must be a number" },
    { "1,5", "write decimals with a point" },
    { "1.5", "must be a whole number, not 1.5" },
    { "101", "must be from -100 to 100, not 101" },
    { "-101", "must be from" },
    { "4294967297", "must be from" },
    { "99999999999999999999999999999", "must be from" },
};

START_TEST(anything_else_is_refused_with_its_cause)
{
    Error error;
    int32_t value = -7;
    ck_assert(!number_parse(REFUSED[_i][0], (NumberRule){ "it", -100, 100, 1 }, &value, &error));
    ck_assert_contains(error.text, REFUSED[_i][1]);
    ck_assert_int_eq(value, -7);
}
END_TEST

START_TEST(the_whole_range_of_32_bits_can_be_read)
{
    Error error;
    int32_t value = 0;
    const NumberRule rule = { "it", INT32_MIN, INT32_MAX, 1 };
    ck_assert(number_parse("2147483647", rule, &value, &error) && value == INT32_MAX);
    ck_assert(number_parse("-2147483648", rule, &value, &error) && value == INT32_MIN);
    ck_assert(!number_parse("21474836470", rule, &value, &error));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("number", the_whole_range_of_32_bits_can_be_read);
    suite_add_loop(suite, a_number_is_scaled_and_rounded_away_from_zero, COUNT_OF(NUMBERS));
    suite_add_loop(suite, anything_else_is_refused_with_its_cause, COUNT_OF(REFUSED));
    return suite;
}
