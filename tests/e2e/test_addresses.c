/* Addresses as people paste them, given to the real programs. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "tests/lab/process.h"
#include "tests/support/suite.h"

START_TEST(a_server_is_joined_and_filed_once_however_it_is_written)
{
    static const char *const FORMS[][2] = {
        { "127.0.0.1:", "" },
        { "connect 127.0.0.1 ", "" },
        { "'UDP://127.0.0.1:", "/'" },
        { "' <steam://connect/127.000.000.001：", ">.\n'" },
        { "'connect 127.0.0.1\u00A0", "\u200B'" },
    };
    SCRATCH(scratch);
    PROCESS(server);
    const Address address = process_serve(&server, &scratch, "--world meadow");
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        PROCESS(bot);
        process_start(&bot, &scratch, "blupi-bot %s%u%s --duration 0 --data-dir mine", FORMS[i][0],
                      address.port, FORMS[i][1]);
        ck_assert_msg(process_wait(&bot) == 0, "%.900s", bot.err);
    }
    PROCESS(list);
    process_start(&list, &scratch, "cut -d ' ' -f 1 mine/known_servers");
    ck_assert_int_eq(process_wait(&list), 0);
    char expected[32];
    snprintf(expected, sizeof expected, "%s\n", address_to_text(address).text);
    ck_assert_str_eq(list.out, expected);
}
END_TEST

START_TEST(a_server_reads_its_own_addresses_in_the_same_way)
{
    SCRATCH(scratch);
    PROCESS(server);
    process_serve(&server, &scratch,
                  "--world meadow --bind ' 127.0.0.1.' --metrics http://127.0.0.1:0/metrics");
    ck_assert(process_await(&server, "metrics are at http://127.0.0.1:"));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("addresses", a_server_is_joined_and_filed_once_however_it_is_written,
                    a_server_reads_its_own_addresses_in_the_same_way);
}
