#include "server/replication/input_queue.h"
#include "tests/support/suite.h"

static void add(InputQueue *queue, NetTick next, NetTick first, uint32_t count, int8_t forward)
{
    Inputs inputs = { .first = first, .count = count };
    for (uint32_t i = 0; i < count; i++) {
        inputs.inputs[i].forward = forward;
    }
    input_queue_add(queue, &inputs, next);
}

START_TEST(a_missing_input_repeats_for_fifteen_ticks_and_then_stops)
{
    InputQueue queue = { .newest = 0 };
    add(&queue, 1, 1, 1, 50);
    for (NetTick tick = 1; tick <= INPUT_WINDOW + 20; tick++) {
        ck_assert_int_eq(input_queue_take(&queue, tick).forward, tick <= 16 ? 50 : 0);
    }
}
END_TEST

START_TEST(an_input_counts_only_for_its_own_tick_and_only_the_first_time)
{
    InputQueue queue = { .newest = 0 };
    const NetTick next = 1000;
    add(&queue, next, next - INPUT_WINDOW, 1, 1);
    add(&queue, next, next + INPUT_WINDOW, 1, 2);
    add(&queue, next, next, 1, 3);
    add(&queue, next, next, 2, 4);
    ck_assert_int_eq(input_queue_take(&queue, next).forward, 3);
    ck_assert_int_eq(input_queue_take(&queue, next + 1).forward, 4);
}
END_TEST

START_TEST(a_receipt_stops_at_a_gap_and_reports_the_closest_call)
{
    InputQueue queue = { .newest = 0 };
    add(&queue, 10, 12, 2, 1);
    add(&queue, 10, 15, 1, 1);
    InputReceipt receipt = input_queue_receipt(&queue, 11);
    ck_assert(receipt.complete == 13 && receipt.timed && receipt.latest == 12 && receipt.lead == 2);
    add(&queue, 12, 12, 2, 1);
    ck_assert(!input_queue_receipt(&queue, 11).timed);
    add(&queue, 20, 16, 1, 1);
    receipt = input_queue_receipt(&queue, 19);
    ck_assert(receipt.complete == 19 && receipt.latest == 16 && receipt.lead == -4);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("inputs", a_missing_input_repeats_for_fifteen_ticks_and_then_stops,
                    an_input_counts_only_for_its_own_tick_and_only_the_first_time,
                    a_receipt_stops_at_a_gap_and_reports_the_closest_call);
}
