/* Check, as an editor uses it. */
#include <stdlib.h>
#include <string.h>

#include "client/editor/check_run.h"
#include "client/editor/checker.h"
#include "shared/platform/clock.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#define YARD "size 24 24 24\nunderside void\nfill -4 0 -4 4 0 8 stone\nspawn 0 1 0\n"
#define FINISHABLE YARD "object treasure 3 1 3\nobject exit 0 1 7\n"
/* The jeep keeps the solver hoping. */
#define ENDLESS YARD "object jeep 2 1 2\nobject exit 0 20 7\n"

static const CheckReport *await_verdict(Checker *checker)
{
    const CheckReport *report = checker_update(checker, 1);
    for (; report->state == CHECK_RUNNING; report = checker_update(checker, 1)) {
        clock_sleep_until(clock_now() + MILLISECOND);
    }
    return report;
}

static const CheckReport *verdict_on(Checker *checker, const char *text)
{
    checker_start(checker, world_from_text(text), 1);
    return await_verdict(checker);
}

START_TEST(the_route_leads_from_the_spawn_to_the_exit_until_the_world_changes)
{
    Checker *checker = checker_create();
    const CheckReport *report = verdict_on(checker, FINISHABLE);
    ck_assert_int_eq(report->state, CHECK_SOLVED);
    ck_assert_uint_eq(report->finding_count, 0);
    ck_assert(!report->stale);
    ck_assert(vec3_equal(report->route[0], cell_floor(cell_of(0, 1, 0))));
    ck_assert(glms_vec3_distance(point_of(report->route[report->ticks]), xyz(0, 1, 7)) < 1.5F);

    Overlay overlay = { 0 };
    check_report_show(report, &overlay);
    ck_assert_int_eq(overlay.trail_count, report->ticks + 1);
    ck_assert(checker_update(checker, 2)->stale);
    checker_cancel(checker);
    ck_assert_int_eq(checker_update(checker, 2)->state, CHECK_IDLE);
    overlay_free(&overlay);
    checker_destroy(checker);
}
END_TEST

START_TEST(what_was_not_reached_is_named_and_marked)
{
    Checker *checker = checker_create();
    const CheckReport *report = verdict_on(checker, "size 16 24 1\ncamera side\nspawn 0 0 0\n"
                                                    "object exit 3 0 0\nobject treasure -3 15 0\n");
    ck_assert_int_eq(report->state, CHECK_UNSOLVED);
    const Finding *miss = &report->findings[0];
    ck_assert(report->finding_count == 1 && miss->missed);
    ck_assert_msg(strstr(miss->text, "treasure at -3 15 0 was not reached: Blupi came within"),
                  "%s", miss->text);
    ck_assert(vec3_equal(miss->place, cell_centre(cell_of(-3, 15, 0))));
    ck_assert(miss->nearest.y > BLOCK && miss->nearest.y < 8 * BLOCK);
    checker_destroy(checker);
}
END_TEST

START_TEST(a_world_with_no_exit_or_for_a_team_still_has_its_loose_ends_told)
{
    Checker *checker = checker_create();
    const CheckReport *report = verdict_on(checker, YARD "object key-red 1 1 2\n");
    ck_assert(report->state == CHECK_UNSOLVED && strstr(report->summary, "no exit"));
    ck_assert(report->finding_count == 1 && report->findings[0].has_place);
    ck_assert(cell_equal(cell_at(report->findings[0].place), cell_of(1, 1, 2)));

    report = verdict_on(checker, FINISHABLE "players 2\nobject lever -2 1 5 sends bell\n");
    ck_assert(report->state == CHECK_FOR_TEAM && strstr(report->summary, "2 players"));
    ck_assert(report->finding_count == 1 && strstr(report->findings[0].text, "'bell'"));
    ck_assert(cell_equal(cell_at(report->findings[0].place), cell_of(-2, 1, 5)));
    checker_destroy(checker);
}
END_TEST

START_TEST(a_check_gives_way_to_the_next_and_to_the_end)
{
    Checker *checker = checker_create();
    for (int32_t round = 0; round < 4; round++) {
        checker_start(checker, world_from_text(ENDLESS), 1);
        clock_sleep_until(clock_now() + 5 * MILLISECOND * round);
        ck_assert_int_eq(checker_update(checker, 1)->state, CHECK_RUNNING);
        ck_assert_int_eq(verdict_on(checker, FINISHABLE)->state, CHECK_SOLVED);
    }
    checker_start(checker, world_from_text(ENDLESS), 1);
    checker_destroy(checker);
}
END_TEST

/* Each step is told that it took a tenth of a second. */
START_TEST(charting_comes_in_small_steps_and_a_search_ends_in_time)
{
    TimeBudget budget = { .thrift = 3 };
    CheckRun *run = check_run_create(world_from_text(ENDLESS), &budget);
    CheckReport report;
    int32_t charting = 0;
    int64_t largest = 0, spent = 0;
    for (Nanos worked = 0; check_run_step(run, worked); worked += SECOND / 10) {
        check_run_report(run, &report);
        ck_assert(report.state == CHECK_RUNNING && report.progress >= 0 && report.progress <= 1);
        if (strstr(report.summary, "Charting")) {
            charting++;
            largest = budget.spent - spent > largest ? budget.spent - spent : largest;
            spent = budget.spent;
        }
    }
    ck_assert_int_gt(charting, 20);
    ck_assert_int_lt(largest, spent / 3);
    check_run_report(run, &report);
    ck_assert(report.state == CHECK_UNSOLVED && strstr(report.summary, "in the time"));
    ck_assert(report.finding_count > 0 && strstr(report.findings[0].text, "exit at 0 20 7"));
    check_run_destroy(run);
}
END_TEST

START_TEST(a_world_that_would_take_too_much_memory_is_refused)
{
    TimeBudget budget = { .thrift = 3 };
    CheckRun *run = check_run_create(
        world_from_text("size 512 512 512\nspawn 0 0 0\nobject exit 0 0 5\n"), &budget);
    ck_assert(!check_run_step(run, 0));
    CheckReport report;
    check_run_report(run, &report);
    ck_assert(report.state == CHECK_UNSOLVED && strstr(report.summary, "too large"));
    check_run_destroy(run);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("check", the_route_leads_from_the_spawn_to_the_exit_until_the_world_changes,
                    what_was_not_reached_is_named_and_marked,
                    a_world_with_no_exit_or_for_a_team_still_has_its_loose_ends_told,
                    a_check_gives_way_to_the_next_and_to_the_end,
                    charting_comes_in_small_steps_and_a_search_ends_in_time,
                    a_world_that_would_take_too_much_memory_is_refused);
}
