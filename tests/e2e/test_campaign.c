#include "tests/lab/process.h"
#include "tests/support/suite.h"

START_TEST(a_shipped_world_is_finished_over_real_sockets)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    const Address address = process_serve(&server, &scratch, "--world volcano");
    process_start(&bot, &scratch, "blupi-bot %s --script '%s/campaign/volcano.script'",
                  address_to_text(address).text, BLUPI_TESTS);
    ck_assert_int_eq(process_wait(&bot), 0);
    ck_assert_double_gt(process_figure(&bot, "finish_tick"), 0);
    ck_assert(process_await(&server, "the exit was reached"));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("campaign", a_shipped_world_is_finished_over_real_sockets);
}
