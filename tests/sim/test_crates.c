/* One player and crates. The first crate is object 0. */
#include "tests/sim/track.h"

#define PULL "down back"

/* Blocks a second, over one tick of the keys. */
static double crate_speed(Play *play, const char *keys)
{
    const double before = track_object(play, 0, AXIS_X);
    play_hold(play, 1, keys);
    return (track_object(play, 0, AXIS_X) - before) * 60;
}

/* Until the tick on which the first crate begins to move. */
static void walk_up(Play *play)
{
    for (int32_t tick = 0; crate_speed(play, "forward") == 0; tick++) {
        ck_assert_int_lt(tick, 600);
    }
}

static bool has_moved(const Play *play, uint32_t crate)
{
    const Moment now = play_moment(play);
    return mover_is_displaced(&now, object_mover(play->world, crate));
}

START_TEST(a_crate_is_a_solid_cube_that_rests_anywhere)
{
    TRACK(play, "object crate 2.3 1 0\nspawn 2 4 0 90");
    play_hold(&play, 60, "wait");
    ck_assert_feet(play, 2, 2, 0);
    ck_assert(play.player.on_ground);
    TRACK(under, "object crate 0.3 3 0");
    ck_assert_near(track_peak(&under, "jump"), _i < COMPACT_SETTINGS ? 2 - 0.73 : 2 - 1.4, 0.001);
    ck_assert_double_eq(track_object(&under, 0, AXIS_Y), 3);
}
END_TEST

START_TEST(a_push_gathers_speed_evenly_for_a_second_and_stops_at_once)
{
    TRACK(play, "object crate 2 1 0");
    walk_up(&play);
    ck_assert_int_eq(play.player.action, ACTION_PUSH);
    play_hold(&play, 28, "forward");
    ck_assert_near(crate_speed(&play, "forward"), 1.56 / 2, 0.01);
    play_hold(&play, 29, "forward");
    ck_assert_near(crate_speed(&play, "forward"), 1.56, 0.01);
    play_hold(&play, 60, "forward");
    ck_assert_near(crate_speed(&play, "forward"), 1.56, 0.01);
    ck_assert_double_eq(crate_speed(&play, "wait"), 0);
    ck_assert_double_eq(track_feet(&play, AXIS_Y), 1);
}
END_TEST

START_TEST(a_pull_is_slower_and_takes_down_and_facing_the_crate)
{
    TRACK(play, "object crate 2 1 0");
    walk_up(&play);
    const char *keys = play.world->view == VIEW_SIDE ? "down left" : PULL;
    play_hold(&play, 29, keys);
    ck_assert_near(crate_speed(&play, keys), -0.94 / 2, 0.01);
    play_hold(&play, 60, keys);
    ck_assert_near(crate_speed(&play, keys), -0.94, 0.01);
    ck_assert_near(track_speed(&play, AXIS_X, keys), -0.94, 0.01);
    ck_assert(play.player.action == ACTION_PULL && play.player.yaw == 90 * DEGREE);
    ck_assert_double_eq(crate_speed(&play, "back"), 0);
    TRACK(behind, "object crate -0.86 1 0");
    play_hold(&behind, 30, "down forward");
    ck_assert(!has_moved(&behind, 0));
}
END_TEST

START_TEST(a_pull_stops_when_the_puller_is_against_a_wall)
{
    TRACK(play, "object crate 1 1 0\nfill -2 1 0  -2 2 0 stone");
    walk_up(&play);
    play_hold(&play, 300, PULL);
    ck_assert_near(track_object(&play, 0, AXIS_X), _i < COMPACT_SETTINGS ? -0.44 : -0.3, 0.001);
    ck_assert(!play_overlaps(&play));
}
END_TEST

START_TEST(each_two_further_crates_slow_it_and_a_lollipop_doubles_it)
{
    static const double PUSH[] = {
        1.56, 1.56, 1.25, 1.25, 0.94, 0.94, 0.63, 0.63, 0.31, 0.31, 0.31
    };
    static const double DRAG[] = {
        0.94, 0.94, 0.63, 0.63, 0.31, 0.31, 0.31, 0.31, 0.31, 0.31, 0.31
    };
    for (size_t i = 0; i < 2 * COUNT_OF(PUSH); i++) {
        const size_t further = i / 2;
        const double factor = i % 2 ? 2 : 1;
        TRACK(play, "repeat %zu 0 1 0\nobject crate 2 1 0\nend\nobject lollipop 0 1 0",
              further + 1);
        if (i % 2) {
            track_use(&play, EVENT_LOLLIPOP);
        }
        play_hold(&play, 120, "forward");
        ck_assert_near(crate_speed(&play, "forward") / factor, PUSH[further], 0.015);
        play_hold(&play, 60, PULL);
        ck_assert_near(crate_speed(&play, PULL) / factor, -DRAG[further], 0.015);
    }
}
END_TEST

START_TEST(which_crates_go_with_the_handled_one)
{
    static const struct {
        const char *where;
        bool pushed[VIEW_COUNT], pulled[VIEW_COUNT]; /* In three dimensions, and side-on. */
    } OTHERS[] = {
        { "3 2 0", { true, true }, { false, false } },     /* Ahead. */
        { "2 3 0", { true, true }, { true, true } },       /* On top. */
        { "2.5 3 0", { true, true }, { true, true } },     /* Half on top. */
        { "2.6 3 0", { true, true }, { true, false } },    /* Less than half. */
        { "3 3 0", { false, true }, { false, false } },    /* At a corner. */
        { "2 1 0", { false, false }, { false, false } },   /* Below. */
        { "3.5 3 0", { false, false }, { false, false } }, /* Apart. */
    };
    for (size_t i = 0; i < 2 * COUNT_OF(OTHERS); i++) {
        const bool pulling = i % 2;
        TRACK(play,
              "object crate 2 2 0\nobject crate %s\nfill -3 1 0  9 1 0 stone\nspawn 1.1 2 0 90\n"
              "block 2 1 0 %s",
              OTHERS[i / 2].where, i / 2 == 5 ? "air" : "stone");
        for (int32_t tick = 0; tick < 20 && !has_moved(&play, 0); tick++) {
            play_hold(&play, 1, pulling ? PULL : "forward");
        }
        const bool *expected = pulling ? OTHERS[i / 2].pulled : OTHERS[i / 2].pushed;
        ck_assert_msg(has_moved(&play, 0) && has_moved(&play, 1) == expected[play.world->view],
                      "%s, pulling %d", OTHERS[i / 2].where, pulling);
    }
}
END_TEST

START_TEST(a_crate_that_is_met_joins_in_and_a_block_before_any_stops_all)
{
    TRACK(play, "object crate 2 1 0\nobject crate 4 1 0\nobject crate 4 2 0\nblock 7 2 0 stone");
    play_hold(&play, 600, "forward");
    ck_assert_double_eq(track_object(&play, 0, AXIS_X), 5);
    ck_assert_double_eq(track_object(&play, 1, AXIS_X), 6);
    ck_assert_double_eq(track_object(&play, 2, AXIS_X), 6);
}
END_TEST

START_TEST(a_crate_ignores_mines_enemies_pickups_lifts_and_passable_blocks)
{
    TRACK(play, ORIGINAL "object crate 1 1 0\nobject mine 3 1 0\nobject bulldozer 3 1 0\n"
                         "object treasure 3 1 0\nobject lift 3 1 0\nblock 3 1 0 lava\n"
                         "block 4 1 0 stone");
    ck_assert(!track_hurts(&play, 300, "forward"));
    ck_assert_double_eq(track_object(&play, 0, AXIS_X), 3);
    ck_assert(track_has(&play, 1) && track_has(&play, 2) && track_has(&play, 3));
}
END_TEST

START_TEST(side_on_a_crate_overhangs_by_a_third_and_never_drops_or_crosses_a_gap)
{
    TRACK(play, SIDE_ON "object crate 1 1 0\nfill 4 0 -5  4 0 5 air\nobject lift 4 0 0");
    play_hold(&play, 400, "forward");
    ck_assert_near(track_object(&play, 0, AXIS_X), 3.3, 0.015);
    ck_assert_double_eq(track_object(&play, 0, AXIS_Y), 1);
    play_hold(&play, 60, PULL);
    ck_assert_double_lt(track_object(&play, 0, AXIS_X), 3);
}
END_TEST

START_TEST(side_on_a_crate_stays_in_the_air_when_the_one_under_it_is_pulled_away)
{
    TRACK(play, SIDE_ON "object crate 0.9 1 0\nobject crate 1.6 2 0");
    play_hold(&play, 200, PULL);
    ck_assert(track_object(&play, 0, AXIS_X) < 0 && !has_moved(&play, 1));
}
END_TEST

START_TEST(a_crate_is_pushed_from_a_step_onto_another_and_then_moves_with_it)
{
    TRACK(play, "object crate 1 2 0\nobject crate 3 1 0\nfill -1 1 0  2 1 0 stone\n"
                "spawn 0 2 0 90");
    while (track_object(&play, 0, AXIS_X) < 3) {
        ck_assert(play_hold(&play, 1, "forward") == 0 && play.player.clock < 600);
    }
    const double lead = track_object(&play, 0, AXIS_X) - 3;
    play.player.position = vec3_of(units(3.9), units(1), 0);
    play.player.yaw = 270 * DEGREE;
    play_hold(&play, 120, PULL);
    ck_assert_double_gt(track_object(&play, 1, AXIS_X), 4);
    ck_assert_near(track_object(&play, 0, AXIS_X) - track_object(&play, 1, AXIS_X), lead, 0.001);
    ck_assert_double_eq(track_object(&play, 0, AXIS_Y), 2);
}
END_TEST

START_TEST(in_three_dimensions_a_crate_moves_along_whichever_axis_is_nearer)
{
    static const struct {
        int32_t x, z, yaw;
    } WAYS[] = { { 0, 1, 5 }, { 1, 0, 95 }, { 0, -1, 175 }, { -1, 0, 265 } };
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        TRACK(play, CHASE "object crate %d 1 %d\nspawn 0 1 0 %d", WAYS[i].x, WAYS[i].z,
              WAYS[i].yaw);
        play_hold(&play, 60, "forward");
        ck_assert_near(track_object(&play, 0, AXIS_X), 1.7 * WAYS[i].x, WAYS[i].x ? 0.1 : 0.001);
        ck_assert_near(track_object(&play, 0, AXIS_Z), 1.7 * WAYS[i].z, WAYS[i].z ? 0.1 : 0.001);
    }
}
END_TEST

START_TEST(in_three_dimensions_a_stack_drops_into_a_hole_of_its_size)
{
    TRACK(play, CHASE "object crate 1 5 0\nobject crate 1 6 0\nfill -1 1 0  6 4 0 stone\n"
                      "fill 3 3 0  3 4 0 air\nspawn 0 5 0 90");
    while (track_object(&play, 0, AXIS_Y) == 5) {
        ck_assert(play_hold(&play, 1, "forward") == 0 && play.player.clock < 600);
    }
    play_hold(&play, 60, "wait");
    for (uint32_t crate = 0; crate < 2; crate++) {
        ck_assert_double_eq(track_object(&play, crate, AXIS_X), 3);
        ck_assert_double_eq(track_object(&play, crate, AXIS_Y), 3 + crate);
    }
}
END_TEST

START_TEST(a_crate_that_falls_out_of_the_world_goes_home_once_there_is_room)
{
    TRACK(play, CHASE "object crate 1 1 0\nfill 3 0 -5  9 0 5 air");
    while (track_object(&play, 0, AXIS_Y) == 1) {
        ck_assert(play_hold(&play, 1, "forward") == 0 && play.player.clock < 600);
    }
    play.player.position.x = units(1);
    play_hold(&play, 300, "wait");
    ck_assert_double_lt(track_object(&play, 0, AXIS_Y), -10);
    play_hold(&play, 30, "back");
    ck_assert(!has_moved(&play, 0) && !play_overlaps(&play));
}
END_TEST

START_TEST(holding_action_for_three_seconds_sends_a_group_home)
{
    TRACK(play, "object crate 1 1 0\nobject crate 2 1 0\nobject crate 2 2 0");
    play_hold(&play, 240, "forward");
    play_hold(&play, 179, "action");
    play_hold(&play, 1, "wait");
    play_hold(&play, 179, "action");
    ck_assert(has_moved(&play, 0));
    play_hold(&play, 1, "action");
    ck_assert(!has_moved(&play, 0) && !has_moved(&play, 1) && !has_moved(&play, 2));
}
END_TEST

START_TEST(whoever_stands_in_its_place_sends_a_crate_home_by_stepping_out)
{
    TRACK(play, "object crate 1 1 0\nblock 3 1 0 stone");
    play_hold(&play, 240, "forward");
    play_hold(&play, 400, "action");
    ck_assert_double_eq(track_object(&play, 0, AXIS_X), 2);
    play_hold(&play, 30, "action back");
    ck_assert(!has_moved(&play, 0) && !play_overlaps(&play));
}
END_TEST

START_TEST(a_crate_that_is_out_of_reach_is_sent_home_from_its_place)
{
    TRACK(play, CHASE "object crate 1 9 0\nfill -1 8 0  2 8 0 stone\nspawn 0 9 0 90");
    while (track_object(&play, 0, AXIS_Y) == 9) {
        ck_assert(play_hold(&play, 1, "forward") == 0 && play.player.clock < 600);
    }
    play.player.position.x = units(0.1);
    play_hold(&play, 179, "action");
    ck_assert_double_eq(track_object(&play, 0, AXIS_Y), 1);
    play_hold(&play, 1, "action");
    ck_assert(!has_moved(&play, 0));
}
END_TEST

START_TEST(a_crate_in_the_place_of_one_that_goes_home_goes_home_too)
{
    TRACK(play, "object crate 1 1 0\nobject crate 5 1 0\nobject crate -5 1 0");
    progress_set(&play.progress, mover_slot(object_mover(play.world, 0), AXIS_X), units(4));
    progress_set(&play.progress, mover_slot(object_mover(play.world, 1), AXIS_X), units(-4));
    progress_set(&play.progress, mover_slot(object_mover(play.world, 2), AXIS_X), units(-1));
    play.player.position.x = units(0.1);
    play_hold(&play, 180, "action");
    ck_assert(!has_moved(&play, 0) && !has_moved(&play, 1) && has_moved(&play, 2));
}
END_TEST

START_TEST(a_respawn_in_a_crate_is_on_top_of_it_or_under_a_ceiling_beside_it)
{
    for (int32_t roofed = 0; roofed < 2; roofed++) {
        const int32_t roof = _i < COMPACT_SETTINGS ? 2 : 3;
        TRACK(play, "object crate 3 1 0\nfill -1 1 -1  -1 3 1 stone\nfill -1 %d -1  9 %d 1 %s",
              roof, roof, roofed ? "stone" : "air");
        play.stage.mode = MODE_COOP;
        play.player.position.x = units(6);
        progress_set(&play.progress, mover_slot(object_mover(play.world, 0), AXIS_X), units(-3));
        play_hold(&play, 1, "respawn");
        ck_assert_feet(play, roofed, 2 - roofed, 0);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("crates");
    TRACK_TESTS(suite, ALL_SETTINGS, a_crate_is_a_solid_cube_that_rests_anywhere,
                a_push_gathers_speed_evenly_for_a_second_and_stops_at_once,
                a_pull_is_slower_and_takes_down_and_facing_the_crate,
                a_pull_stops_when_the_puller_is_against_a_wall,
                a_crate_that_is_met_joins_in_and_a_block_before_any_stops_all,
                a_crate_ignores_mines_enemies_pickups_lifts_and_passable_blocks,
                side_on_a_crate_overhangs_by_a_third_and_never_drops_or_crosses_a_gap,
                a_crate_is_pushed_from_a_step_onto_another_and_then_moves_with_it,
                in_three_dimensions_a_crate_moves_along_whichever_axis_is_nearer,
                in_three_dimensions_a_stack_drops_into_a_hole_of_its_size,
                a_crate_that_falls_out_of_the_world_goes_home_once_there_is_room,
                holding_action_for_three_seconds_sends_a_group_home,
                whoever_stands_in_its_place_sends_a_crate_home_by_stepping_out,
                a_crate_that_is_out_of_reach_is_sent_home_from_its_place,
                a_crate_in_the_place_of_one_that_goes_home_goes_home_too,
                a_respawn_in_a_crate_is_on_top_of_it_or_under_a_ceiling_beside_it);
    TRACK_TESTS(suite, COMPACT_SETTINGS, each_two_further_crates_slow_it_and_a_lollipop_doubles_it,
                which_crates_go_with_the_handled_one,
                side_on_a_crate_stays_in_the_air_when_the_one_under_it_is_pulled_away);
    return suite;
}
