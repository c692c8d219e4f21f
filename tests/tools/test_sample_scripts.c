/* Every one of the original games' levels that has an exit can be won, by a script that the solver
 * wrote. A failure here after a change of rules is mended by tests/campaign/solve-samples.sh. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/solver/solver.h"
#include "tests/support/suite.h"

static const struct {
    const char *pattern;
    int32_t with_exit;
} GAMES[] = { { BLUPI_SAMPLES "/txt/*.txt", 37 }, { BLUPI_SAMPLES "/vwr/*.vwr", 3 } };

static void check_is_won(const World *world, const char *level)
{
    char path[1024];
    snprintf(path, sizeof path, BLUPI_TESTS "/campaign/samples/%s.script", strrchr(level, '/') + 1);
    Script script;
    Error error;
    ck_assert_msg(script_load(&script, path, &error), "%s", error.text);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    ck_assert_msg(script_solves(&stage, &script, &(TimeBudget){ 0 }), "%s does not win", path);
    script_free(&script);
}

START_TEST(each_level_with_an_exit_is_won_without_losing_a_life)
{
    glob_t levels;
    ck_assert_int_eq(glob(GAMES[_i].pattern, 0, NULL, &levels), 0);
    int32_t won = 0;
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        Warnings warnings = { 0 };
        Error error;
        World *world = world_load(levels.gl_pathv[i], &warnings, &error);
        ck_assert_msg(world, "%s", error.text);
        if (world_has_exit(world)) {
            check_is_won(world, levels.gl_pathv[i]);
            won++;
        }
        world_destroy(world);
    }
    ck_assert_int_eq(won, GAMES[_i].with_exit);
    globfree(&levels);
}
END_TEST

Suite *test_suite(void)
{
    if (BLUPI_SAMPLES[0] == '\0') {
        exit(EXIT_SKIPPED);
    }
    Suite *suite = suite_create("sample scripts");
    suite_add_loop(suite, each_level_with_an_exit_is_won_without_losing_a_life, COUNT_OF(GAMES));
    return suite;
}
