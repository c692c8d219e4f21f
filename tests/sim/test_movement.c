/* Steering, support, stepping, the world's edges and the action. */
#include <math.h>

#include "shared/sim/trig.h"
#include "tests/sim/play.h"

START_TEST(keys_turn_180_degrees_a_second_and_right_raises_the_yaw)
{
    PLAY(play, FLOOR);
    play_hold(&play, 30, "right");
    ck_assert_int_eq(play.player.yaw, 9000);
    play_hold(&play, 60, "left");
    ck_assert_int_eq(play.player.yaw, 27000);
    ck_assert_feet(play, 0, 1, 0);
}
END_TEST

START_TEST(the_turn_comes_before_the_move)
{
    PLAY(play, FLOOR "spawn 0 1 0 60");
    ck_assert_vector(play_velocity(&play, "forward turn=30"), 5.5 / 60, 0, 0);
}
END_TEST

START_TEST(inputs_beyond_their_range_are_clamped)
{
    PLAY(play, FLOOR "spawn 0 1 0 -30");
    play_tick(&play, (Input){ .forward = -128, .strafe = -128, .turn = 9000, .buttons = 0xE0 });
    ck_assert_int_eq(play.player.yaw, 0);
    ck_assert_int_eq(play.player.buttons, 0);
    ck_assert_feet(play, -5.5 / 60, 1, -5.5 / 60);
}
END_TEST

START_TEST(forward_and_right_follow_the_yaw)
{
    const double sine = (const double[]){ 0, 1, 0, -1 }[_i] * 5.5 / 60;
    const double cosine = (const double[]){ 1, 0, -1, 0 }[_i] * 5.5 / 60;
    PLAY(play, FLOOR "spawn 0 1 0 %d", 90 * _i);
    ck_assert_vector(play_velocity(&play, "forward"), sine, 0, cosine);
    ck_assert_vector(play_velocity(&play, "back"), -sine, 0, -cosine);
    ck_assert_vector(play_velocity(&play, "strafe-right"), cosine, 0, -sine);
    ck_assert_vector(play_velocity(&play, "strafe-left"), -cosine, 0, sine);
}
END_TEST

START_TEST(the_diagonal_is_not_normalised_and_a_stick_scales_the_speed)
{
    PLAY(play, FLOOR);
    play_hold(&play, 60, "forward strafe-right");
    ck_assert_feet(play, 5.5, 1, 5.5);
    play_tick(&play, (Input){ .forward = 50 });
    ck_assert_feet(play, 5.5, 1, 5.5 + 5.5 / 60 * 50 / 127);
}
END_TEST

START_TEST(sines_are_close_at_every_angle)
{
    for (int32_t angle = -FULL_TURN; angle <= FULL_TURN; angle++) {
        const double radians = angle * M_PI / 18000;
        if (fabs(trig_sin(angle) / 65536.0 - sin(radians)) > 1e-4 ||
            fabs(trig_cos(angle) / 65536.0 - cos(radians)) > 1e-4) {
            ck_abort_msg("wrong at %d", angle);
        }
    }
}
END_TEST

START_TEST(side_on_left_and_right_face_and_walk_and_strafing_does_nothing)
{
    PLAY(play, FLOOR "camera side");
    ck_assert_int_eq(play.player.yaw, 9000);
    ck_assert_vector(play_velocity(&play, "left"), -5.5 / 60, 0, 0);
    ck_assert_int_eq(play.player.yaw, 27000);
    ck_assert_int_eq(play.player.action, ACTION_MARCH);
    ck_assert_vector(play_velocity(&play, "turn=0.5"), 5.5 / 60, 0, 0);
    ck_assert_int_eq(play.player.yaw, 9000);
    ck_assert_vector(play_velocity(&play, "strafe-left"), 0, 0, 0);
    ck_assert_int_eq(play.player.action, ACTION_STOP);
}
END_TEST

START_TEST(a_spawn_is_grounded_only_on_support_and_is_lifted_out_of_blocks)
{
    PLAY(supported, FLOOR);
    ck_assert(supported.player.on_ground);
    ck_assert_uint_eq(play_hold(&supported, 1, "wait"), 0);
    PLAY(aloft, FLOOR "spawn 0 1.01 0");
    ck_assert_uint_eq(play_hold(&aloft, 1, "jump"), 0);
    PLAY(buried, FLOOR "fill 0 2 0  0 4 0 stone");
    ck_assert_feet(buried, 0, 5, 0);
}
END_TEST

START_TEST(a_held_jump_starts_again_on_the_tick_after_landing)
{
    PLAY(play, FLOOR);
    ck_assert_int_eq(play_until(&play, EVENT_LAND, "jump", 99), 56);
    ck_assert_int_eq(play.counts[EVENT_JUMP], 1);
    ck_assert_uint_eq(play_hold(&play, 1, "jump"), EVENT_BIT(EVENT_JUMP));
}
END_TEST

START_TEST(the_edge_of_the_box_holds_the_body_and_there_is_no_jump_past_it)
{
    PLAY(play, VOID "block 0 0 0 stone\nspawn 0 1 0\nmovement %s", PROFILE_NAMES[_i]);
    play.player.position.z = HALF_BLOCK + play.stage.profile->half_width - 1;
    play_hold(&play, 5, "wait");
    ck_assert(play.player.on_ground);
    const Player on_the_brink = play.player;
    play_hold(&play, 1, "forward");
    ck_assert(!play.player.on_ground);
    ck_assert_int_eq(play_until(&play, EVENT_JUMP, "jump", 30), 0);

    play.player = on_the_brink; /* A jump uses the support that the last tick ended with. */
    ck_assert_int_eq(play_until(&play, EVENT_JUMP, "forward jump", 1), 1);
}
END_TEST

START_TEST(a_block_stops_the_head_or_a_shoulder_alone)
{
    PLAY(head, FLOOR "block 0 2 2 stone");
    play_hold(&head, 60, "forward");
    ck_assert_feet(head, 0, 1, 1.15);
    PLAY(shoulder, FLOOR "block 1 1 2 stone\nspawn 0.1501 1 0");
    play_hold(&shoulder, 60, "forward");
    ck_assert_feet(shoulder, 0.1501, 1, 1.15);
}
END_TEST

START_TEST(touching_a_wall_does_not_slow_a_walk_along_it)
{
    PLAY(play, FLOOR "fill 1 1 1  1 2 9 stone\nspawn 0.15 1 0");
    play_hold(&play, 60, "forward");
    ck_assert_feet(play, 0.15, 1, 5.5);
}
END_TEST

START_TEST(the_fastest_fall_lands_on_a_thin_floor)
{
    PLAY(play, VOID "block 0 3 0 stone\nspawn 0 99 0");
    ck_assert_int_gt(play_until(&play, EVENT_LAND, "wait", 400), 0);
    ck_assert_feet(play, 0, 4, 0);
    ck_assert_int_eq(play.player.rise, 0);
}
END_TEST

START_TEST(a_sweep_of_any_length_stops_at_the_first_face)
{
    PLAY(play, FLOOR "block -9 1 0 stone\nblock -15 1 0 stone");
    const Moment now = play_moment(&play);
    const Box body = body_box(profile_body(play.stage.profile), play.player.position);
    ck_assert_int_eq(box_sweep(&now, body, AXIS_X, units(-40)), units(-8.15));
    ck_assert_int_eq(box_sweep(&now, body, AXIS_X, units(40)), units(40));
}
END_TEST

static const struct {
    const char *blocks;
    double y, z;
} STEPS[] = {
    { "fill 0 1 1  0 2 9 stone", 1, 0.15 },                    /* Too high. */
    { "fill 0 1 1  0 1 9 stone\nblock 0 3 1 stone", 1, 0.15 }, /* No room on the step, */
    { "fill 0 1 1  0 1 9 stone\nblock 0 3 0 stone", 1, 0.15 }, /* or on the way up. */
    { "fill 0 1 1  0 1 9 stone\nfill 0 4 0  0 4 9 stone", 2, 5.5 },
    { "fill 0 3 0  0 3 9 stone", 1, 5.5 }, /* A roof is not ground. */
    { "fill 0 1 1  0 1 9 stone\nfill 0 2 2  0 2 9 stone", 3, 5.5 },
};

START_TEST(stepping_up_takes_one_block_and_needs_headroom)
{
    PLAY(play, FLOOR "movement stepper\n%s", STEPS[_i].blocks);
    play_hold(&play, 60, "forward");
    ck_assert_feet(play, 0, STEPS[_i].y, STEPS[_i].z);
}
END_TEST

START_TEST(there_is_no_stepping_up_in_the_air)
{
    PLAY(play, FLOOR "movement stepper\nfill 0 1 1  0 3 1 stone");
    ck_assert_int_eq(play_peak(&play, 200, "forward jump"), units(3.7806));
}
END_TEST

START_TEST(the_low_edges_are_walls_and_the_high_edges_are_open)
{
    PLAY(play, "size 9 4 10\nspawn 0 0 0");
    play_hold(&play, 90, "back strafe-left");
    ck_assert_feet(play, -4.15, 0, -5.15);
    ck_assert_int_gt(play_until(&play, EVENT_FALL, "forward", 200), 0);
    ck_assert_int_gt(play_until(&play, EVENT_FALL, "strafe-right", 200), 0);
}
END_TEST

START_TEST(bounds_are_tested_in_order_on_storage_coordinates)
{
    PLAY(play, "spawn 0 0 0\nfill -50 99 -50  49 99 49 stone");
    ck_assert(!play_is_solid(&play, -50, 5, -50));
    ck_assert(play_is_solid(&play, -51, 500, 50) && play_is_solid(&play, 50, -5, -51));
    ck_assert(!play_is_solid(&play, 50, -1, 0) && !play_is_solid(&play, 0, 99, 50));
    ck_assert(play_is_solid(&play, 49, -1, 49) && play_is_solid(&play, 49, 99, 49));
    ck_assert(!play_is_solid(&play, 0, 100, 0));
    PLAY(hollow, VOID "spawn 0 0 0");
    ck_assert(!play_is_solid(&hollow, 0, -1, 0) && play_is_solid(&hollow, -51, -1, 0));
}
END_TEST

START_TEST(the_ground_height_is_one_above_the_top_solid_or_0)
{
    PLAY(play, FLOOR "block 1 7 0 stone\nblock 1 9 0 water\nblock 2 99 0 lava");
    ck_assert_int_eq(ground_height_at(play.world, 0, 0), 1);
    ck_assert_int_eq(ground_height_at(play.world, 1, 0), 8);
    ck_assert_int_eq(ground_height_at(play.world, 2, 0), 100);
    ck_assert_int_eq(ground_height_at(play.world, 30, 0), 0);
    ck_assert_int_eq(ground_height_at(play.world, 50, 0), 0);
}
END_TEST

START_TEST(the_action_follows_the_motion_and_its_clock_starts_with_it)
{
    static const struct {
        const char *keys;
        const char *action;
        int32_t ticks;
        int32_t age;
    } PHASES[] = {
        { "wait", "stop", 7, 7 },       { "left", "turn", 4, 3 },
        { "left back", "march", 1, 0 }, { "strafe-left", "march", 9, 9 },
        { "jump", "jump", 28, 27 },     { "forward", "air", 27, 26 },
        { "wait", "stop", 1, 0 },
    };
    PLAY(play, FLOOR);
    for (size_t i = 0; i < COUNT_OF(PHASES); i++) {
        play_hold(&play, PHASES[i].ticks, PHASES[i].keys);
        ck_assert_str_eq(ACTION_NAMES[play.player.action], PHASES[i].action);
        ck_assert_int_eq(play.player.action_ticks, PHASES[i].age);
    }
    ck_assert_int_eq(TICKS_PER_FRAME, 3);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "movement", keys_turn_180_degrees_a_second_and_right_raises_the_yaw,
        the_turn_comes_before_the_move, inputs_beyond_their_range_are_clamped,
        the_diagonal_is_not_normalised_and_a_stick_scales_the_speed, sines_are_close_at_every_angle,
        side_on_left_and_right_face_and_walk_and_strafing_does_nothing,
        a_spawn_is_grounded_only_on_support_and_is_lifted_out_of_blocks,
        a_held_jump_starts_again_on_the_tick_after_landing,
        a_block_stops_the_head_or_a_shoulder_alone, touching_a_wall_does_not_slow_a_walk_along_it,
        the_fastest_fall_lands_on_a_thin_floor, a_sweep_of_any_length_stops_at_the_first_face,
        there_is_no_stepping_up_in_the_air, the_low_edges_are_walls_and_the_high_edges_are_open,
        bounds_are_tested_in_order_on_storage_coordinates,
        the_ground_height_is_one_above_the_top_solid_or_0,
        the_action_follows_the_motion_and_its_clock_starts_with_it);
    suite_add_loop(suite, forward_and_right_follow_the_yaw, 4);
    suite_add_loop(suite, the_edge_of_the_box_holds_the_body_and_there_is_no_jump_past_it,
                   PROFILE_COUNT);
    suite_add_loop(suite, stepping_up_takes_one_block_and_needs_headroom, COUNT_OF(STEPS));
    return suite;
}
