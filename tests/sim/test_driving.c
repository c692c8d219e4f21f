/* How each vehicle moves. */
#include <stdio.h>

#include "tests/sim/track.h"

static const struct {
    const char *name;
    const char *aloft; /* Keys that keep it where it steers. */
    double width, height, top, speeding, slowing;
    bool flies;
} VEHICLES[] = {
    { "helicopter", "", 0.56, 0.73, 3.75, 3.1, 12.5, true },
    { "hovercraft", "jump", 0.88, 0.88, 3.75, 6.25, 6.25, true },
    { "jeep", "", 0.88, 0.75, 6.25, 6.25, 12.5, false },
    { "skateboard", "", 0.56, 0.73, 4.69, 6.25, 6.25, false },
};

#define RIDE(name, vehicle, text)                      \
    TRACK(name, "object %s 0 1 0\n%s", vehicle, text); \
    track_use(&(name), EVENT_BOARD)

/* A hovercraft steers only off the ground. */
static const char *steering(size_t vehicle, const char *key, char keys[32])
{
    snprintf(keys, 32, "%s %s", key, VEHICLES[vehicle].aloft);
    return keys;
}

START_TEST(each_vehicle_speeds_up_cruises_and_slows_at_its_own_rates)
{
    const double pace = _i < COMPACT_SETTINGS ? 1 : 5.5 / 2.5;
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        for (int32_t way = -1; way <= 1; way += 2) {
            RIDE(play, VEHICLES[v].name, "");
            char keys[32];
            play_hold(&play, 5, steering(v, "wait", keys));
            steering(v, way > 0 ? "forward" : "back", keys);
            const double speeding = VEHICLES[v].speeding;
            ck_assert_near(way * track_speed(&play, AXIS_X, keys) * 60 / pace, speeding, 0.35);
            ck_assert_near(way * track_acceleration(&play, AXIS_X, keys) / pace, speeding, 0.35);
            play_hold(&play, 80, keys);
            ck_assert_near(way * track_speed(&play, AXIS_X, keys) / pace, VEHICLES[v].top, 0.01);
            ck_assert_near(-way * track_acceleration(&play, AXIS_X, "wait") / pace,
                           VEHICLES[v].slowing, 0.35);
            play_hold(&play, 60, "wait");
            ck_assert_double_eq(track_speed(&play, AXIS_X, "wait"), 0);
        }
    }
}
END_TEST

START_TEST(each_vehicle_has_its_own_width_and_stops_dead_at_a_wall)
{
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        RIDE(play, VEHICLES[v].name, "fill 3 1 -5  3 5 5 stone");
        char keys[32];
        play_hold(&play, 150, steering(v, "forward", keys));
        const bool walker_is_wider = _i >= COMPACT_SETTINGS && VEHICLES[v].width < 0.7;
        ck_assert_near(2.5 - track_feet(&play, AXIS_X),
                       (walker_is_wider ? 0.7 : VEHICLES[v].width) / 2, 0.001);
        ck_assert_double_lt(track_speed(&play, AXIS_X, steering(v, "back", keys)), 0);
        ck_assert_form(play, VEHICLES[v].name);
    }
}
END_TEST

START_TEST(a_vehicle_that_grazes_a_wall_keeps_most_of_its_speed)
{
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        RIDE(play, VEHICLES[v].name, CHASE "fill -5 1 1  60 5 1 stone\nspawn 0 1 0 60");
        char keys[32];
        play_hold(&play, 120, steering(v, "forward", keys));
        ck_assert_double_eq(track_speed(&play, AXIS_Z, keys), 0);
        ck_assert_near(track_speed(&play, AXIS_X, keys) / VEHICLES[v].top, 0.66, 0.02);
    }
}
END_TEST

START_TEST(each_vehicle_has_its_own_height)
{
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        for (int32_t fits = 0; fits < 2; fits++) {
            /* A shield, or the helicopter would not survive so low a ceiling. */
            TRACK(play, "object %s 0 1 0\nobject shield 0 1 0\nobject crate 2 %f 0",
                  VEHICLES[v].name, 1 + VEHICLES[v].height + (fits ? 0.005 : -0.005));
            track_use(&play, EVENT_BOARD);
            for (int32_t tick = 0; tick < 120; tick++) {
                play.player.speed = units(2) / 60; /* Even a hovercraft, on the ground. */
                play_hold(&play, 1, "wait");
            }
            ck_assert((track_feet(&play, AXIS_X) > 2) == fits);
        }
    }
}
END_TEST

START_TEST(side_on_a_vehicle_that_turns_round_must_first_lose_its_speed)
{
    RIDE(play, "jeep", SIDE_ON);
    play_hold(&play, 70, "right");
    ck_assert_near(track_speed(&play, AXIS_X, "left"), 6.25 - 12.5 / 60, 0.01);
    play_hold(&play, 29, "left");
    ck_assert_near(track_speed(&play, AXIS_X, "left"), -0.1, 0.11);
    play_hold(&play, 70, "left");
    ck_assert_near(track_speed(&play, AXIS_X, "left strafe-right"), -6.25, 0.01);
    ck_assert_int_eq(play.player.position.z, 0);
}
END_TEST

START_TEST(in_three_dimensions_speed_turns_with_the_yaw_and_only_fliers_strafe)
{
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        RIDE(play, VEHICLES[v].name, CHASE);
        char keys[32];
        play_hold(&play, 20, steering(v, "strafe-right", keys));
        ck_assert(VEHICLES[v].flies ? play.player.position.z < 0 : play.player.position.z == 0);
        play_hold(&play, 90, steering(v, "forward", keys));
        play_hold(&play, 3, steering(v, "forward turn=-30", keys));
        ck_assert_near(track_speed(&play, AXIS_Z, steering(v, "forward", keys)), VEHICLES[v].top,
                       0.01);
        ck_assert_double_eq(track_speed(&play, AXIS_X, keys), 0);
    }
}
END_TEST

START_TEST(only_fliers_pass_an_invisible_wall_and_nothing_passes_a_boundary)
{
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        RIDE(play, VEHICLES[v].name,
             "fill 2 1 -5  2 5 5 invisible-wall\nfill 5 1 -5  5 5 5 boundary");
        char keys[32];
        play_hold(&play, 200, steering(v, "forward", keys));
        ck_assert_near(track_feet(&play, AXIS_X), VEHICLES[v].flies ? 4.1 : 1.1, 0.15);
    }
}
END_TEST

START_TEST(wind_moves_only_fliers_and_they_make_headway_against_it)
{
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        RIDE(play, VEHICLES[v].name, ORIGINAL "fill -30 1 0  30 5 0 wind-x");
        ck_assert_near(track_speed(&play, AXIS_X, "wait"), VEHICLES[v].flies ? -2.81 : 0, 0.01);
        char keys[32];
        play_hold(&play, 90, steering(v, "forward", keys));
        ck_assert_near(track_speed(&play, AXIS_X, keys),
                       VEHICLES[v].top - (VEHICLES[v].flies ? 2.81 : 0), 0.01);
    }
}
END_TEST

START_TEST(every_vehicle_rides_a_lift)
{
    for (size_t v = 0; v < COUNT_OF(VEHICLES); v++) {
        RIDE(play, VEHICLES[v].name, "block 0 0 0 air\nobject lift 0 0 0 to 4 3 0 times 2 2 9 2");
        play_hold(&play, 300, "wait");
        ck_assert_feet(play, 4, 4, 0);
        ck_assert_int_eq(play_until(&play, EVENT_LEAVE, "action", 1), 0);
    }
}
END_TEST

START_TEST(a_helicopter_climbs_descends_and_sinks)
{
    RIDE(play, "helicopter", "");
    ck_assert_near(track_acceleration(&play, AXIS_Y, "jump"), 3.1, 0.15);
    play_hold(&play, 240, "jump");
    ck_assert_near(track_speed(&play, AXIS_Y, "jump"), 2.19, 0.01);
    play_hold(&play, 60, "wait");
    ck_assert_near(track_speed(&play, AXIS_Y, "wait"), -0.31, 0.01);
    ck_assert_near(track_acceleration(&play, AXIS_Y, "down"), -3.1, 0.15);
    play_hold(&play, 60, "down");
    ck_assert_near(track_speed(&play, AXIS_Y, "down"), -2.5, 0.01);
    ck_assert_double_gt(track_time(&play, EVENT_LAND, "down"), 0);
    ck_assert_form(play, "helicopter");
}
END_TEST

START_TEST(a_helicopter_stays_near_the_world)
{
    RIDE(play, "helicopter", "");
    play_hold(&play, 3000, "jump forward");
    ck_assert_near(track_feet(&play, AXIS_X), 64 + 7, 1);
    ck_assert_near(track_feet(&play, AXIS_Y), 40 + 7, 1);
}
END_TEST

START_TEST(a_hovercraft_rises_only_near_the_ground_and_steers_only_off_it)
{
    RIDE(play, "hovercraft", "");
    play_hold(&play, 30, "forward");
    ck_assert_feet(play, 0, 1, 0);
    play_hold(&play, 30, "jump");
    ck_assert_near(track_speed(&play, AXIS_Y, "jump"), 1.56, 0.01);
    ck_assert_near(track_peak(&play, "jump"), 1.72, 0.02);
}
END_TEST

START_TEST(a_hovercraft_hovers_over_a_lift_but_not_over_water)
{
    RIDE(lifted, "hovercraft", "block 0 0 0 air\nobject lift 0 0 0");
    ck_assert_near(track_peak(&lifted, "jump"), 1.72, 0.02);
    TRACK(play, "fill -1 1 -1  1 5 1 water\nspawn 0 6.5 0 90\nobject hovercraft 0 6.5 0");
    track_use(&play, EVENT_BOARD);
    ck_assert_double_gt(track_time(&play, EVENT_WRECK, "jump"), 0);
}
END_TEST

START_TEST(a_hovercraft_falls_gently_and_sooner_with_down)
{
    TRACK(play, "spawn 0 30 0 90\nobject hovercraft 0 30 0");
    track_use(&play, EVENT_BOARD);
    ck_assert_near(track_acceleration(&play, AXIS_Y, "jump"), -3.1, 0.15);
    ck_assert_double_lt(track_acceleration(&play, AXIS_Y, "down"), -5);
    play_hold(&play, 90, "wait");
    ck_assert_near(track_speed(&play, AXIS_Y, "wait"), -3.75, 0.01);
}
END_TEST

START_TEST(a_hovercraft_climbs_one_block_and_if_timed_well_glides_over_six)
{
    static const struct {
        const char *obstacle;
        bool passes;
    } CASES[] = {
        { "fill 6 1 -5  20 1 5 stone", true },
        { "fill 6 1 -5  20 2 5 stone", false },
        { "fill 6 0 -5  11 0 5 air", true },
        { "fill 6 0 -5  13 0 5 air", false },
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        bool passed = false;
        for (int32_t delay = 0; delay < 90; delay += 6) { /* It bobs once in this time. */
            RIDE(play, "hovercraft", CASES[i].obstacle);
            play_hold(&play, 30 + delay, "jump");
            play_until(&play, EVENT_FALL, "forward jump", 360);
            passed |= track_feet(&play, AXIS_X) > 15 && track_feet(&play, AXIS_Y) >= 1;
        }
        ck_assert_msg(passed == CASES[i].passes, "%s", CASES[i].obstacle);
    }
}
END_TEST

START_TEST(a_jeep_falls_hard_steers_in_the_air_and_does_not_jump)
{
    TRACK(play, "spawn 0 30 0 90\nobject jeep 0 30 0");
    track_use(&play, EVENT_BOARD);
    ck_assert_near(track_acceleration(&play, AXIS_Y, "wait"), -31, 0.3);
    play_hold(&play, 40, "forward");
    ck_assert_near(track_speed(&play, AXIS_Y, "wait"), -15.6, 0.03);
    ck_assert_double_gt(track_feet(&play, AXIS_X), 1);
    track_time(&play, EVENT_LAND, "wait");
    ck_assert_double_eq(track_peak(&play, "jump"), 0);
}
END_TEST

START_TEST(wheels_climb_no_step)
{
    for (int32_t board = 0; board < 2; board++) {
        RIDE(play, board ? "skateboard" : "jeep", "fill 4 1 -5  9 1 5 stone");
        ck_assert_double_eq(track_peak(&play, "forward"), 0);
        ck_assert_near(track_feet(&play, AXIS_X), 3.15, 0.1);
    }
}
END_TEST

START_TEST(at_speed_a_jeep_crosses_a_gap_of_one_block_and_not_of_two)
{
    for (int32_t start = 0; start < 10; start++) {
        for (int32_t gap = 1; gap <= 2; gap++) {
            TRACK(play, "spawn 0.%02d 1 0 90\nobject jeep 0 1 0\nfill 9 0 -5  %d 0 5 air",
                  2 * start, 8 + gap);
            track_use(&play, EVENT_BOARD);
            play_hold(&play, 150, "forward");
            ck_assert((track_feet(&play, AXIS_X) > 11 && play.player.on_ground) == (gap == 1));
        }
    }
}
END_TEST

START_TEST(side_on_a_jeep_with_one_end_over_a_drop_tips_in_whatever_is_pressed)
{
    static const char *const KEYS[] = { "wait", "left", "back" };
    for (size_t i = 0; i < 2 * COUNT_OF(KEYS); i++) {
        const bool over = i % 2;
        TRACK(play, SIDE_ON "spawn %f 1 0 90\nobject jeep 0 1 0\nfill 1 0 -5  1 0 5 air",
              0.5 - 0.44 + (over ? 0.26 : 0.24));
        track_use(&play, EVENT_BOARD);
        ck_assert((play_until(&play, EVENT_FALL, KEYS[i / 2], 120) > 0) == over);
    }
}
END_TEST

START_TEST(a_skateboard_jumps_lower_and_farther_and_higher_with_a_lollipop)
{
    for (int32_t sweet = 0; sweet < 2; sweet++) {
        TRACK(play, "object skateboard 0.1 1 0\n%s", sweet ? "object lollipop 0 1 0" : "");
        if (sweet) {
            track_use(&play, EVENT_LOLLIPOP);
            play.player.position.x = units(0.1);
        }
        track_use(&play, EVENT_BOARD);
        ck_assert_near(track_peak(&play, "jump"), sweet ? 2.53 : 1.53, 0.02);
        play_hold(&play, 90, "forward");
        const double from = track_feet(&play, AXIS_X);
        const double time = track_time(&play, EVENT_LAND, "forward jump");
        if (_i < COMPACT_SETTINGS) {
            ck_assert_near(time, sweet ? 0.9 : 0.7, 0.03);
            ck_assert_near(track_feet(&play, AXIS_X) - from, sweet ? 4.2 : 3.3, 0.1);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("driving");
    TRACK_TESTS(suite, ALL_SETTINGS, each_vehicle_speeds_up_cruises_and_slows_at_its_own_rates,
                each_vehicle_has_its_own_width_and_stops_dead_at_a_wall,
                only_fliers_pass_an_invisible_wall_and_nothing_passes_a_boundary,
                every_vehicle_rides_a_lift, a_helicopter_climbs_descends_and_sinks,
                a_helicopter_stays_near_the_world,
                a_hovercraft_rises_only_near_the_ground_and_steers_only_off_it,
                a_hovercraft_hovers_over_a_lift_but_not_over_water,
                a_hovercraft_falls_gently_and_sooner_with_down,
                a_jeep_falls_hard_steers_in_the_air_and_does_not_jump, wheels_climb_no_step,
                at_speed_a_jeep_crosses_a_gap_of_one_block_and_not_of_two,
                a_skateboard_jumps_lower_and_farther_and_higher_with_a_lollipop);
    TRACK_TESTS(suite, COMPACT_SETTINGS, each_vehicle_has_its_own_height,
                a_vehicle_that_grazes_a_wall_keeps_most_of_its_speed,
                side_on_a_vehicle_that_turns_round_must_first_lose_its_speed,
                in_three_dimensions_speed_turns_with_the_yaw_and_only_fliers_strafe,
                wind_moves_only_fliers_and_they_make_headway_against_it,
                a_hovercraft_climbs_one_block_and_if_timed_well_glides_over_six,
                side_on_a_jeep_with_one_end_over_a_drop_tips_in_whatever_is_pressed);
    return suite;
}
