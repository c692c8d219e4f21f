/* What each release gave for its own worlds, which every later one must give too. */
#include "server/records/course_hash.h"
#include "shared/base/memory.h"
#include "shared/formats/input_script.h"
#include "shared/formats/world_file.h"
#include "shared/sim/hash.h"
#include "shared/sim/step.h"
#include "tests/support/suite.h"

/* `move --hash` with the solution in tests/campaign, and the start of the name of its boards. */
static const struct {
    const char *world;
    uint64_t run;
    const char *board;
} RUNS[] = {
    { "meadow", 0x9076eb71dcaffb84, "7423a72c5920dde2" },
    { "lagoon", 0xad86e706a7ba40d9, "f1acb86a094e289b" },
    { "quarry", 0x197c40d15c3b11ac, "f01349598cd3add5" },
    { "volcano", 0xf25410daf68c1a68, "b30b18c0b65c95a3" },
    { "factory", 0x9089991b479882ce, "52708c92bb220685" },
    { "storm", 0xeb9b54ff84323231, "8d5aa7ba79a551ad" },
    { "frost", 0x801f3e7f4933fc5a, "60cef777876dc239" },
    { "citadel", 0xfd68a6b933abe558, "f832df31d3a6db8c" },
    /* From 0.2.0. */
    { "rally", 0x2b40c8124dad4c20, "b7e87fc3a67ac730" },
    { "depot", 0x5bb67d7f27be1f0d, "7ebc92e6ce1e0d8c" },
    { "canyon", 0xe43dbd5e17ad09a8, "61e41eb779a936b8" },
    { "demolition", 0xb01bea1db1285401, "9ae5185462be3eb4" },
    { "gauntlet", 0xf0a6d7c397559e4a, "37e26da01f420cac" },
    { "beacon", 0x01bccb8438f2901c, "b8acd22a2fb4d6e6" },
};

START_TEST(a_lone_run_has_the_same_hash_and_the_same_board)
{
    Warnings warnings;
    Error error;
    Script script;
    char path[512];
    snprintf(path, sizeof path, BLUPI_TESTS "/campaign/%s.script", RUNS[_i].world);
    World *world = world_load(RUNS[_i].world, &warnings, &error);
    ck_assert_msg(world && script_load(&script, path, &error), "%s", error.text);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    Player player = player_start(&stage, &progress, 0, 0);
    uint64_t hash = 0;
    for (int32_t tick = 1; tick <= script_length(&script); tick++) {
        player_step(&stage, &progress, &player, script_input(&script, tick));
        hash = hash_state(hash, &player, &progress);
    }
    ck_assert_uint_eq(hash, RUNS[_i].run);
    const CourseHash board = course_hash(world);
    ck_assert_msg(strncmp(board.text, RUNS[_i].board, 16) == 0, "%s", board.text);
    ck_assert_uint_eq(stage.rules->board_version[MODE_RACE], 1);
    progress_free(&progress);
    script_free(&script);
    world_destroy(world);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("runs");
    suite_add_loop(suite, a_lone_run_has_the_same_hash_and_the_same_board, COUNT_OF(RUNS));
    return suite;
}
