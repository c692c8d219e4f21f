/* Every shipped world has a solution on file, so a change to the rules that breaks one is caught.
 */
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/world_file.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"

typedef struct Solved {
    World *world;
    Script script;
} Solved;

static Solved load(int index)
{
    Error error = { "" };
    ShippedWorlds shipped;
    Warnings warnings;
    ck_assert_msg(shipped_worlds_rotated(&shipped, &error), "%s", error.text);
    Solved solved = { .world = world_load(shipped.names[index], &warnings, &error) };
    Path path;
    snprintf(path.text, sizeof path.text, BLUPI_TESTS "/campaign/%s.script", shipped.names[index]);
    ck_assert_msg(solved.world && script_load(&solved.script, path.text, &error), "%s", error.text);
    ck_assert_msg(warnings.count == 0, "%s", warnings.items[0]);
    return solved;
}

static Player play_offline(const Solved *solved)
{
    const Stage stage = stage_of(solved->world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, solved->world);
    Player player = player_start(&stage, &progress, 0, 0);
    Events events = 0;
    for (int32_t tick = 1; tick <= script_length(&solved->script); tick++) {
        events |= player_step(&stage, &progress, &player, script_input(&solved->script, tick));
    }
    progress_free(&progress);
    const Events deaths = DEATH_EVENTS | EVENT_BIT(EVENT_RESTART);
    ck_assert_msg(player.status == PLAYER_FINISHED && !(events & deaths),
                  "the solution of %s no longer works: run 'blupi-tool solve' on it",
                  solved->world->name);
    return player;
}

/* hosting.whole_campaign plays them in co-op. */
START_TEST(a_solution_finishes_offline_and_through_the_server)
{
    Solved solved = load(_i);
    const Player offline = play_offline(&solved);
    Lab *lab = lab_open_with(solved.world, MODE_RACE, 2);
    const Client *client = lab_add(lab, (ClientSpec){ .parsed_script = &solved.script,
                                                      .line.faults = { 100, 10, 20, 0, 0 },
                                                      .frame_rate = 60 });
    const Player *online = lab_await_script(lab, client);
    ck_assert_int_eq(online->status, PLAYER_FINISHED);
    ck_assert_int_eq(online->finish_time, offline.finish_time);
    ck_assert(vec3_equal(online->position, offline.position));
    ck_assert_uint_eq(session_stats(client->session).corrections, 0);
    lab_close(&lab);
    script_free(&solved.script);
}
END_TEST

START_TEST(the_campaign_has_eight_worlds_and_more_than_one_way_to_move)
{
    Error error;
    ShippedWorlds shipped;
    ck_assert(shipped_worlds_rotated(&shipped, &error));
    ck_assert_uint_ge(shipped.count, 8);
    uint32_t steppers = 0;
    for (size_t i = 0; i < shipped.count; i++) {
        Solved solved = load((int)i);
        steppers += solved.world->movement == PROFILE_STEPPER;
        ck_assert_int_gt(solved.world->treasure_count, 0);
        world_destroy(solved.world);
        script_free(&solved.script);
    }
    ck_assert_uint_gt(steppers, 0);
}
END_TEST

Suite *test_suite(void)
{
    Error error;
    ShippedWorlds shipped = { .count = 0 };
    shipped_worlds_rotated(&shipped, &error);
    Suite *suite =
        SUITE_OF("campaign", the_campaign_has_eight_worlds_and_more_than_one_way_to_move);
    suite_add_loop(suite, a_solution_finishes_offline_and_through_the_server, (int)shipped.count);
    return suite;
}
