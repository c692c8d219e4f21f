/* What a builder sees: the world at rest, the others, and a test. */
#include <math.h>

#include "server/game/build_api.h"
#include "tests/lab/building_site.h"
#include "tests/support/suite.h"

static const char SITE[] = "size 40 16 40\nunderside void\nfill -10 0 -10  10 0 10 grass\n"
                           "fill 5 1 5  6 3 6 stone\nspawn 0 1 0\nobject exit 0 1 4\n";

static Lab *open_site(void)
{
    Lab *lab = lab_open(SITE, MODE_COOP);
    lab_build(lab);
    return lab;
}

static void start_test(const Client *client, const TestStart *start)
{
    Error error = { "" };
    ck_assert_msg(session_start_test(client->session, start, &error), "%s", error.text);
}

START_TEST(routes_run_while_building_even_those_that_need_signals)
{
    SCOPED_LAB *lab = open_site();
    Client *ann = lab_add_builder(lab, (ClientSpec){ 0 });
    lab_edit(ann, "object lift -5 1 0 to -5 9 0\nobject lever 3 1 0 sends up\n"
                  "object lift -7 1 0 to -7 9 0 needs up\nobject crate 8 1 0\n");
    lab_run(lab, SECOND);
    const Scene scene = lab_scene(lab, ann);
    ck_assert(scene.spectating && !scene.followed && scene.document);
    float plain[AXIS_COUNT];
    float wired[AXIS_COUNT];
    scene_object_position(&scene, 1, plain);
    scene_object_position(&scene, 3, wired);
    ck_assert_float_gt(plain[AXIS_Y], 2);
    ck_assert_float_eq_tol(wired[AXIS_Y], plain[AXIS_Y], 0.001F);
}
END_TEST

START_TEST(builders_see_each_other_glide_point_and_edit)
{
    SCOPED_LAB *lab = open_site();
    const MemoryLine line = { .faults = { 100, 15, 50, .seed = 1 } };
    Client *ann = lab_add_builder(lab, (ClientSpec){ .name = "Ann", .line = line });
    Client *bob = lab_add_builder(lab, (ClientSpec){ .line = line });
    Gaze gaze = { .yaw = 90,
                  .pointing = true,
                  .cell = cell_of(1, 2, 3),
                  .selecting = true,
                  .box = { cell_of(4, 4, 4), cell_of(1, 1, 1) } };
    float last = 0;
    for (int32_t frame = 0; frame < 240; frame++) {
        gaze.eye[AXIS_X] += 0.1F;
        session_set_gaze(ann->session, &gaze);
        lab_run(lab, tick_time(1));
        const BuildScene *building = lab_scene(lab, bob).building;
        const float x = building->builder_count > 0 ? building->builders[0].gaze.eye[AXIS_X] : 0;
        ck_assert(frame < 60 || (x >= last && x - last < 0.3F));
        last = x;
    }
    lab_edit(ann, "block 1 2 3 lava");
    lab_edit(ann, "object treasure 1 3 3");
    lab_run(lab, 2 * SECOND);
    const Scene scene = lab_scene(lab, bob);
    const Builder *seen = scene.building->builders;
    ck_assert(scene.other_count == 1 && scene.building->edit_count == 1);
    ck_assert_str_eq(seen->name, "Ann");
    ck_assert_float_eq_tol(seen->gaze.eye[AXIS_X], gaze.eye[AXIS_X], 0.01F);
    ck_assert(cell_equal(seen->gaze.cell, gaze.cell) && seen->gaze.box.last.x == 4);
    ck_assert_str_eq(scene.building->edits->summary, "placed treasure");
    ck_assert_uint_eq(scene.building->edits->count, 2);
    lab_leave(ann);
    lab_run(lab, 2 * SECOND);
    ck_assert_uint_eq(lab_scene(lab, bob).other_count, 0);
}
END_TEST

START_TEST(a_test_starts_on_the_ground_wherever_it_is_asked_to)
{
    static const struct {
        TestStart start;
        int32_t height;
    } CASES[] = {
        { { { -3, 12, 2 }, 90 }, 1 },   /* In the air. */
        { { { 5, 1.5F, 5 }, 90 }, 4 },  /* In a wall. */
        { { { 2, 9000, 2 }, 450 }, 1 }, /* Above the world. */
        { { { -15, 9, 0 }, -270 }, 3 }, /* Over a lift. */
    };
    SCOPED_LAB *lab = open_site();
    Client *ann = lab_add_builder(lab, (ClientSpec){ 0 });
    lab_edit(ann, "object lift -15 2 0");
    start_test(ann, &CASES[_i].start);
    const Scene scene = lab_scene(lab, ann);
    ck_assert(!scene.spectating && scene.building->testing);
    ck_assert(scene.player->on_ground && scene.player->hold == 0);
    ck_assert_int_eq(scene.player->position.y, (int64_t)CASES[_i].height * BLOCK);
    ck_assert_int_eq(scene.player->yaw, (int64_t)90 * DEGREE);
}
END_TEST

START_TEST(a_test_that_starts_over_nothing_falls_once_and_goes_on_from_the_spawn)
{
    SCOPED_LAB *lab = open_site();
    Client *ann = lab_add_builder(lab, (ClientSpec){ 0 });
    start_test(ann, &(TestStart){ { 15, 3, NAN }, INFINITY });
    lab_run(lab, 6 * SECOND);
    ck_assert_int_eq(ann->event_counts[EVENT_FALL], 1);
    ck_assert(vec3_equal(lab_scene(lab, ann).player->position, vec3_of(0, BLOCK, 0)));
}
END_TEST

START_TEST(neither_deaths_nor_the_exit_end_a_test_and_edits_go_on_arriving)
{
    SCOPED_LAB *lab = open_site();
    Client *ann = lab_add_builder(lab, (ClientSpec){ 0 });
    Client *bob = lab_add_builder(lab, (ClientSpec){ 0 });
    ann->input.forward = INPUT_FULL;
    start_test(ann, &(TestStart){ { 9, 1, 0 }, 90 });
    lab_run(lab, 10 * SECOND);
    ck_assert_int_gt(ann->event_counts[EVENT_FALL], STARTING_LIVES);
    ck_assert_int_eq(ann->event_counts[EVENT_OUT], 0);

    start_test(ann, NULL);
    lab_edit(bob, "fill -1 1 2  1 3 2 stone");
    lab_run(lab, 7 * SECOND);
    const BuildScene *building = lab_scene(lab, ann).building;
    ck_assert(building->testing && building->test_outdated && building->test_finishes >= 2);
    const Scene seen = lab_scene(lab, bob);
    ck_assert(seen.building->builders[0].testing && seen.others[0].form == FORM_FOOT);

    session_stop_test(ann->session);
    ck_assert_int_ne(world_block(lab_scene(lab, ann).stage->world, cell_of(0, 1, 2)), ID_AIR);
    ck_assert(lab_replica_hash(ann) == lab_draft_hash(lab));
}
END_TEST

START_TEST(a_script_plays_the_draft_as_it_would_a_race)
{
    const ClientSpec spec = { .script = "10 right\n30 forward jump\n", .blind = true };
    LAB(race, SITE, MODE_RACE);
    const Player *expected = lab_await_script(race, lab_add(race, spec));
    SCOPED_LAB *lab = open_site();
    const Player *player = lab_await_script(lab, lab_add(lab, spec));
    ck_assert(vec3_equal(player->position, expected->position));
    ck_assert_int_eq(player->clock, expected->clock);
}
END_TEST

START_TEST(everyone_plays_the_draft_together_and_comes_back_to_build)
{
    SCOPED_LAB *lab = open_site();
    Client *ann = lab_add_builder(lab, (ClientSpec){ .line.faults.round_trip = 100 });
    lab_edit(ann, "object treasure 3 1 0");
    lab_await_edits(lab);
    start_test(ann, NULL);
    Error error = { "" };
    const BuildAction action = { .kind = BUILD_ACTION_TRY, .mode = MODE_COOP };
    ck_assert_msg(server_post_build_action(lab->server, &action, &error), "%s", error.text);
    lab_run(lab, SECOND);
    lab_await_release(lab, ann);
    const Scene scene = lab_scene(lab, ann);
    ck_assert(!scene.building && !session_document(ann->session));
    ck_assert_int_eq(scene.stage->world->treasure_count, 1);

    server_resume_building(lab->server);
    lab_run(lab, 2 * SECOND);
    ck_assert(!lab_scene(lab, ann).building->testing);
    ck_assert_msg(session_undo(ann->session, &error), "%s", error.text);
    lab_await_edits(lab);
    ck_assert_int_eq(session_world(ann->session)->treasure_count, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("building", routes_run_while_building_even_those_that_need_signals,
                            builders_see_each_other_glide_point_and_edit,
                            a_test_that_starts_over_nothing_falls_once_and_goes_on_from_the_spawn,
                            neither_deaths_nor_the_exit_end_a_test_and_edits_go_on_arriving,
                            a_script_plays_the_draft_as_it_would_a_race,
                            everyone_plays_the_draft_together_and_comes_back_to_build);
    suite_add_loop(suite, a_test_starts_on_the_ground_wherever_it_is_asked_to, 4);
    return suite;
}
