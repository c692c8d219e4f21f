#include "shared/base/random.h"
#include "shared/replay/run_inputs.h"
#include "tests/support/suite.h"

static Input next_input(Random *random, Input last)
{
    const uint64_t bits = random_next(random);
    const Input fresh = { (int8_t)(bits >> 8), (int8_t)(bits >> 16), (int16_t)(bits >> 24),
                          (uint8_t)(bits >> 40) };
    if (bits % 16 == 0) {
        last.turn = fresh.turn;
    }
    return input_clamped(bits % 16 == 1 ? fresh : last);
}

START_TEST(a_run_gives_back_its_inputs)
{
    RunWriter run = { .ticks = 0 };
    run_begin(&run, BUTTON_JUMP);
    Random random = { .state = 1 };
    Input input = { 0 };
    for (int32_t i = 0; i < 5000; i++) {
        input = next_input(&random, input);
        run_add(&run, input);
    }
    RunReader reader = run_read(buffer_bytes(&run.bytes));
    ck_assert_int_eq(reader.held, BUTTON_JUMP);
    random = (Random){ .state = 1 };
    input = (Input){ 0 };
    for (int32_t i = 0; i < run.ticks; i++) {
        input = next_input(&random, input);
        ck_assert(input_equal(run_next(&reader), input));
    }
    buffer_free(&run.bytes);
}
END_TEST

START_TEST(standing_still_costs_four_bytes_a_second)
{
    RunWriter run = { .ticks = 0 };
    run_begin(&run, 0);
    for (int32_t i = 0; i < 600 * TICKS_PER_SECOND; i++) {
        run_add(&run, (Input){ 0 });
    }
    ck_assert_uint_le(run.bytes.size, 2400);
    buffer_free(&run.bytes);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("run", a_run_gives_back_its_inputs, standing_still_costs_four_bytes_a_second);
}
