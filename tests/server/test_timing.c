#include "server/tick_times.h"
#include "server/ticker.h"
#include "tests/support/suite.h"

START_TEST(an_hour_has_exactly_its_ticks)
{
    Ticker ticker = { 0 };
    ticker_restart(&ticker, 5);
    for (int32_t tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        const Nanos due = ticker_next_time(&ticker);
        if ((tick > 0 && ticker_take(&ticker, due - 1) != 0) || ticker_take(&ticker, due) != 1) {
            ck_abort_msg("tick %d", tick);
        }
    }
    ck_assert_int_eq(ticker_next_time(&ticker), 5 + 3600 * SECOND);
    ck_assert_uint_eq(ticker.late, 0);
}
END_TEST

START_TEST(a_short_delay_is_made_up_and_a_long_one_is_skipped)
{
    Ticker ticker = { 0 };
    ck_assert_int_eq(ticker_take(&ticker, 16 * MILLISECOND), 1);
    ck_assert_uint_eq(ticker.late, 0);
    ck_assert_int_eq(ticker_take(&ticker, 51 * MILLISECOND), 3);
    ck_assert_uint_eq(ticker.late, 2);
    ck_assert_int_eq(ticker_take(&ticker, 3051 * MILLISECOND), MAX_CATCH_UP_TICKS);
    ck_assert_uint_eq(ticker.late, 2 + 179);
    ck_assert_int_eq(ticker_take(&ticker, 3052 * MILLISECOND), 0);
}
END_TEST

START_TEST(percentiles_are_within_two_percent)
{
    TickTimes times = { .total = 0 };
    ck_assert_double_eq(tick_times_percentile(&times, 50), 0);
    for (Nanos i = 1; i <= 1000; i++) {
        tick_times_add(&times, i * MILLISECOND / 100);
    }
    ck_assert_double_eq_tol(tick_times_percentile(&times, 1), 0.1, 0.002);
    ck_assert_double_eq_tol(tick_times_percentile(&times, 50), 5, 0.1);
    ck_assert_double_eq_tol(tick_times_percentile(&times, 99), 9.9, 0.198);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("timing", an_hour_has_exactly_its_ticks,
                    a_short_delay_is_made_up_and_a_long_one_is_skipped,
                    percentiles_are_within_two_percent);
}
