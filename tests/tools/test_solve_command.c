/* `blupi-tool solve --from`, as the real program. */
#include "shared/base/memory.h"
#include "shared/solver/solver.h"
#include "tests/lab/process.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

static const char WORLD[] = "size 16 8 32\nspawn 0 1 0\nfill -8 0 -8 7 0 15 stone\n"
                            "object treasure 0 1 3\nobject exit 0 1 9\n";

/* With no `lead`, its file is missing. Returns the exit status. */
static int solve_from(Process *tool, const char *lead)
{
    SCRATCH(scratch);
    scratch_write(&scratch, "field.world", WORLD);
    if (lead) {
        scratch_write(&scratch, "lead.script", lead);
    }
    process_start(tool, &scratch, "blupi-tool solve field.world --from lead.script");
    return process_wait(tool);
}

static void assert_ends_at_the_finish(const char *text)
{
    World *world = world_from_text(WORLD);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Script script = script_from_text(text);
    TimeBudget endless = { 0 };
    ck_assert_msg(script_solves(&stage, &script, &endless), "%.500s", text);
    script_free(&script);
    world_destroy(world);
}

START_TEST(a_lead_begins_the_script)
{
    PROCESS(tool);
    ck_assert_int_eq(solve_from(&tool, "20 back\n7 down\n"), 0);
    ck_assert_contains(tool.out, "ticks)\n20 back\n7 down\n");
    ck_assert_contains(tool.err, "solved in");
    assert_ends_at_the_finish(tool.out);
}
END_TEST

START_TEST(a_lead_that_finishes_is_cut_there)
{
    PROCESS(tool);
    ck_assert_int_eq(solve_from(&tool, "600 forward\n1 respawn\n"), 0);
    ck_assert_contains(tool.err, "the --from script already finishes the world");
    assert_ends_at_the_finish(tool.out);
}
END_TEST

static const struct {
    const char *lead;
    const char *message;
} BAD_LEADS[] = {
    { NULL, "lead.script: No such file" },
    { "20 back\n5 fly\n", "lead.script:2: unknown key 'fly'" },
};

START_TEST(a_bad_lead_is_named_and_nothing_is_printed)
{
    PROCESS(tool);
    ck_assert_int_eq(solve_from(&tool, BAD_LEADS[_i].lead), 1);
    ck_assert_contains(tool.err, BAD_LEADS[_i].message);
    ck_assert_str_eq(tool.out, "");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("solve command", a_lead_begins_the_script, a_lead_that_finishes_is_cut_there);
    suite_add_loop(suite, a_bad_lead_is_named_and_nothing_is_printed, COUNT_OF(BAD_LEADS));
    return suite;
}
