/* Hanging from bars. */
#include "tests/sim/track.h"

/* Under a row of bars from X -1 to 4, five cells up. */
#define HANG(name, text)                                          \
    TRACK(name, "fill -1 5 0  4 5 0 bar\nspawn 0 7 0 90\n" text); \
    ck_assert_double_gt(track_time(&(name), EVENT_GRAB, "wait"), 0)

START_TEST(a_bar_is_grabbed_rising_or_falling_and_the_feet_hang_below_its_cell)
{
    const double dangle = _i < COMPACT_SETTINGS ? 0.09 : 0.76; /* The hands are as high. */
    HANG(falling, "");
    play_hold(&falling, 600, "wait");
    ck_assert_feet(falling, 0, 5 - dangle, 0);
    TRACK(rising, "block 0 3 0 bar");
    ck_assert_double_lt(track_time(&rising, EVENT_GRAB, "jump"), 0.35);
    ck_assert_feet(rising, 0, 3 - dangle, 0);
    ck_assert_form(rising, "hanging");
}
END_TEST

START_TEST(the_hands_must_be_in_the_upper_part_of_the_cell)
{
    for (int32_t high = 0; high < 2; high++) {
        TRACK(play, "block 0 5 0 bar\nspawn 0 %f 0", 5.3 - 0.56 + (high ? 0.02 : -0.01));
        ck_assert_int_eq(play_until(&play, EVENT_GRAB, "wait", 60), high);
    }
}
END_TEST

START_TEST(a_bar_on_a_floor_and_the_props_that_look_like_bars_hold_nobody)
{
    static const char *const BLOCKS[] = { "0 1 0 bar", "0 3 0 138", "0 3 0 202" };
    for (size_t i = 0; i < COUNT_OF(BLOCKS); i++) {
        TRACK(play, "block %s", BLOCKS[i]);
        ck_assert_int_eq(play_until(&play, EVENT_GRAB, "jump", 180), 0);
    }
}
END_TEST

START_TEST(moving_along_starts_at_once_and_ends_in_a_drop)
{
    HANG(play, "");
    ck_assert_near(track_speed(&play, AXIS_X, "forward"), 1.56, 0.01);
    ck_assert_near(track_speed(&play, AXIS_X, "back"), -1.56, 0.01);
    ck_assert_double_eq(track_speed(&play, AXIS_X, "wait"), 0);
    play_hold(&play, 173, "forward");
    ck_assert_form(play, "hanging");
    play_hold(&play, 1, "forward");
    ck_assert_form(play, "foot");
    ck_assert_double_gt(track_time(&play, EVENT_LAND, "wait"), 0);
    ck_assert_near(track_feet(&play, AXIS_X), 4.5, 0.03);
}
END_TEST

START_TEST(in_three_dimensions_bars_lead_along_either_axis)
{
    HANG(play, CHASE "fill 0 5 0  0 5 4 bar");
    play_hold(&play, 120, "strafe-left");
    ck_assert_near(track_feet(&play, AXIS_Z), 2 * 1.56, 0.01);
    ck_assert_form(play, "hanging");
}
END_TEST

START_TEST(where_a_bar_runs_over_a_floor_the_player_steps_onto_it)
{
    HANG(play, "fill 3 1 0  9 4 0 stone");
    play_hold(&play, 120, "forward");
    ck_assert(play.player.on_ground && track_feet(&play, AXIS_X) > 3);
    ck_assert_double_eq(track_feet(&play, AXIS_Y), 5);
    ck_assert_form(play, "foot");
}
END_TEST

START_TEST(down_lets_go_and_nothing_is_grabbed_for_a_quarter_of_a_second)
{
    HANG(play, "");
    const Vec3 place = play.player.position;
    play_hold(&play, 1, "down");
    for (int32_t tick = 1; tick <= 15; tick++) {
        ck_assert_form(play, "foot");
        play.player.position = place;
        play_hold(&play, 1, "wait");
    }
    ck_assert_form(play, "hanging");
    play_hold(&play, 1, "down");
    ck_assert_int_eq(play_until(&play, EVENT_GRAB, "wait", 90), 0);
}
END_TEST

START_TEST(holding_jump_for_half_a_second_swings_up_and_a_lollipop_adds_nothing)
{
    for (int32_t sweet = 0; sweet < 2; sweet++) {
        HANG(play, "");
        play.player.power = sweet ? POWER_LOLLIPOP : POWER_NONE;
        play.player.charge = sweet * FULL_CHARGE;
        const double from = track_feet(&play, AXIS_Y) - 1;
        play_hold(&play, 29, "jump");
        play_hold(&play, 1, "wait");
        ck_assert_int_eq(play_until(&play, EVENT_JUMP, "jump", 60), 30);
        ck_assert_near(track_peak(&play, "wait") - from, 1.16, 0.02);
    }
}
END_TEST

START_TEST(stacked_bars_are_a_ladder_to_a_floor_level_with_the_top_of_the_last)
{
    TRACK(play, "fill 0 3 0  0 7 0 bar\nfill 1 1 0  30 7 0 stone");
    for (int32_t tick = 0; track_feet(&play, AXIS_X) < 1; tick++) {
        ck_assert_int_lt(tick, 400);
        play_hold(&play, 1, "forward jump");
    }
    /* A taller player swings higher, and skips a rung. */
    ck_assert_int_eq(play.counts[EVENT_GRAB], _i < COMPACT_SETTINGS ? 5 : 3);
    ck_assert_double_ge(track_feet(&play, AXIS_Y), 8);
}
END_TEST

START_TEST(a_lift_does_not_carry_someone_who_hangs)
{
    HANG(play, "object lift 0 1 0 to 0 9 0 rest 1");
    const Vec3 place = play.player.position;
    play_hold(&play, 900, "wait");
    ck_assert(vec3_equal(play.player.position, place));
}
END_TEST

START_TEST(wind_moves_someone_who_hangs)
{
    /* Only a tall player has their centre below the cell of the bar. */
    HANG(play, "movement classic\nfill 1 4 0  4 4 0 wind+x");
    play.player.position.x = units(1);
    ck_assert_near(track_speed(&play, AXIS_X, "wait"), 2.81, 0.01);
    ck_assert_form(play, "hanging");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("bars");
    TRACK_TESTS(suite, ALL_SETTINGS,
                a_bar_is_grabbed_rising_or_falling_and_the_feet_hang_below_its_cell,
                a_bar_on_a_floor_and_the_props_that_look_like_bars_hold_nobody,
                moving_along_starts_at_once_and_ends_in_a_drop,
                in_three_dimensions_bars_lead_along_either_axis,
                where_a_bar_runs_over_a_floor_the_player_steps_onto_it,
                down_lets_go_and_nothing_is_grabbed_for_a_quarter_of_a_second,
                stacked_bars_are_a_ladder_to_a_floor_level_with_the_top_of_the_last,
                a_lift_does_not_carry_someone_who_hangs);
    TRACK_TESTS(suite, COMPACT_SETTINGS, wind_moves_someone_who_hangs,
                the_hands_must_be_in_the_upper_part_of_the_cell,
                holding_jump_for_half_a_second_swings_up_and_a_lollipop_adds_nothing);
    return suite;
}
