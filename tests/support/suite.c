#include "tests/support/suite.h"

#include <stdbool.h>
#include <stdlib.h>

/* Only to end a test that hangs: no test is judged by its speed. */
enum { TIMEOUT_SECONDS = 240 };

static TCase *add_case(Suite *suite, const char *name)
{
    TCase *group = tcase_create(name);
    tcase_set_timeout(group, TIMEOUT_SECONDS);
    suite_add_tcase(suite, group);
    return group;
}

Suite *suite_of(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);
    for (; *tests; tests++) {
        tcase_add_test(add_case(suite, (*tests)->name), *tests);
    }
    return suite;
}

void suite_add_loop(Suite *suite, const TTest *test, int count)
{
    tcase_add_loop_test(add_case(suite, test->name), test, 0, count);
}

int main(void)
{
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
