/* The lollipop, the potion, the inverter and the balloon. The first object gives the power. */
#include "shared/sim/powers.h"
#include "tests/sim/track.h"

static const struct {
    const char *name;
    Event event;
    Power power;
    double taking, lasts, warning;
} POWERS[] = {
    { "lollipop", EVENT_LOLLIPOP, POWER_LOLLIPOP, 1.6, 15, 3 },
    { "potion", EVENT_POTION, POWER_POTION, 1.8, 20, 4 },
};

#define BALLOON(name, text)                     \
    TRACK(name, "object wasp 0 1 0\n%s", text); \
    ck_assert_int_eq(play_until(&(name), EVENT_STING, "wait", 9), 1)

static double seconds_until_spent(Play *play)
{
    int32_t ticks = 0;
    for (; play->player.charge > 0; ticks++) {
        play_tick(play, (Input){ 0 });
    }
    ck_assert(play->player.power == POWER_NONE && !play->player.inverted);
    return ticks / 60.0;
}

START_TEST(a_power_holds_the_player_still_then_lasts_its_time_and_is_not_used_up)
{
    for (size_t i = 0; i < COUNT_OF(POWERS); i++) {
        TRACK(play, "object %s 0 1 0", POWERS[i].name);
        ck_assert_int_eq(play_until(&play, POWERS[i].event, "wait", 9), 0);
        ck_assert_int_eq(play_until(&play, POWERS[i].event, "action", 9), 1);
        ck_assert(track_has(&play, 0) && play.player.action == ACTION_USE);
        ck_assert_near(track_time(&play, EVENT_JUMP, "jump"), POWERS[i].taking, 0.02);
        ck_assert_near(powers_ticks_left(&play.player) / 60.0, POWERS[i].lasts, 0.02);
        ck_assert_near(track_time(&play, EVENT_POWER_LOW, "wait"),
                       POWERS[i].lasts - POWERS[i].warning, 0.02);
        ck_assert_near(seconds_until_spent(&play), POWERS[i].warning, 0.02);
        track_use(&play, POWERS[i].event);
    }
}
END_TEST

START_TEST(each_power_ends_the_other_and_so_does_a_death)
{
    for (size_t i = 0; i < COUNT_OF(POWERS); i++) {
        TRACK(play, "object %s 0 1 0\nobject %s 3 1 0", POWERS[1 - i].name, POWERS[i].name);
        track_use(&play, POWERS[1 - i].event);
        play.player.position.x = units(3);
        track_use(&play, POWERS[i].event);
        ck_assert_int_eq(play.player.power, POWERS[i].power);
        play.player.position.x = units(62);
        ck_assert_double_gt(track_time(&play, EVENT_RESPAWN, "wait"), 0);
        ck_assert(play.player.power == POWER_NONE && play.player.charge == 0);
    }
}
END_TEST

START_TEST(a_lollipop_walks_faster_and_jumps_higher_but_is_no_protection)
{
    TRACK(play, "object lollipop 0 1 0\nobject mine -3 1 0");
    track_use(&play, EVENT_LOLLIPOP);
    const double speed = _i < COMPACT_SETTINGS ? 3.75 : 8.25;
    ck_assert_near(track_speed(&play, AXIS_X, "forward"), speed, 0.01);
    play_hold(&play, 1, "jump");
    ck_assert_near(track_peak(&play, "wait"), 5.69, 0.02);
    if (_i < COMPACT_SETTINGS) {
        const double from = track_feet(&play, AXIS_X);
        /* A little more, as our fastest fall is slower. */
        ck_assert_near(track_time(&play, EVENT_LAND, "forward jump"), 1.4, 0.06);
        ck_assert_near(track_feet(&play, AXIS_X) - from, 5.25, 0.2);
    }
    ck_assert(track_hurts(&play, 300, "back"));
}
END_TEST

START_TEST(nothing_hits_or_changes_someone_invisible_and_what_they_touch_survives)
{
    static const char *const DANGERS[] = {
        "object mine 2 1 0",         "object hanging-mine 2 1 0",
        "object homing-mine 2 1 0",  "object bulldozer 2 1 0",
        "object slime 2 1 0",        "object wasp 2 1 0",
        "object inverter 2 1 0",     "object enemy-tank 9 1 0 yaw 270",
        "fill 1 1 0  5 1 0 lava",    "fill 1 1 0  5 1 0 saw",
        "fill 1 1 0  5 1 0 drip",    "fill 1 0 0  5 0 0 spike",
        "fill 1 1 0  9 1 0 crusher", "fill 1 1 0  12 1 0 lightning",
    };
    for (size_t i = 0; i < 2 * COUNT_OF(DANGERS); i++) {
        const bool invisible = i % 2;
        TRACK(play, ORIGINAL "%s\nobject potion -3 1 0\nspawn -3 1 0 90", DANGERS[i / 2]);
        if (invisible) {
            track_use(&play, EVENT_POTION);
        }
        play_hold(&play, 360, "forward");
        const int32_t suffered = play.counts[EVENT_HIT] + play.counts[EVENT_STING] +
                                 play.counts[EVENT_FLATTEN] + play.counts[EVENT_INVERTER];
        ck_assert_msg((suffered == 0) == invisible, "%s", DANGERS[i / 2]);
        ck_assert(!invisible || track_has(&play, 0));
    }
}
END_TEST

START_TEST(someone_invisible_holds_their_breath_breaks_a_fan_and_flips_no_switch)
{
    TRACK(play,
          "object potion 0 1 0\nblock 1 1 0 switch\nfill 2 1 0  9 5 0 water\nblock 4 1 0 fan-x");
    track_use(&play, EVENT_POTION);
    play.player.position.x = units(1);
    ck_assert_int_eq(play_until(&play, EVENT_SWITCH, "action", 9), 0);
    play_hold(&play, 100, "forward");
    ck_assert(!play_is_solid(&play, 4, 1, 0) && play.counts[EVENT_HIT] == 0);
    ck_assert_int_eq(play.player.breath, BREATH_TICKS);
}
END_TEST

START_TEST(an_inverter_is_used_up_and_swaps_left_and_right_for_fifteen_seconds)
{
    TRACK(play, "object inverter 0 1 0");
    ck_assert_int_eq(play_until(&play, EVENT_INVERTER, "wait", 9), 1);
    ck_assert(!track_has(&play, 0));
    ck_assert_double_gt(track_speed(&play, AXIS_X, "forward"), 0);
    if (play.world->view == VIEW_SIDE) {
        ck_assert_double_gt(track_speed(&play, AXIS_X, "left"), 0);
        ck_assert_double_lt(track_speed(&play, AXIS_X, "right"), 0);
    } else {
        ck_assert_double_gt(track_speed(&play, AXIS_Z, "strafe-right"), 0);
        play_hold(&play, 1, "right");
        ck_assert(play.player.yaw == 87 * DEGREE);
    }
    ck_assert_near(seconds_until_spent(&play), 15 - 3 / 60.0, 0.001);
}
END_TEST

START_TEST(an_inverter_acts_on_a_rider)
{
    TRACK(play, "object jeep 0 1 0\nobject inverter 3 1 0");
    track_use(&play, EVENT_BOARD);
    ck_assert_double_gt(track_time(&play, EVENT_INVERTER, "forward"), 0);
    ck_assert_form(play, "jeep");
}
END_TEST

START_TEST(an_inverter_restarts_a_power_and_the_two_run_out_together_and_sooner)
{
    TRACK(play, "object lollipop 0 1 0\nobject inverter 3 1 0");
    track_use(&play, EVENT_LOLLIPOP);
    play_hold(&play, 800, "wait");
    ck_assert_double_gt(track_time(&play, EVENT_INVERTER, "forward"), 0);
    ck_assert_int_eq(play.player.power, POWER_LOLLIPOP);
    ck_assert_near(seconds_until_spent(&play), 7.5, 0.02);
}
END_TEST

START_TEST(a_sting_lifts_for_ten_seconds_costs_no_life_and_can_come_again)
{
    for (int32_t held = 0; held < 2; held++) {
        BALLOON(play, "");
        const char *keys = held ? "jump" : "wait";
        ck_assert_near(track_acceleration(&play, AXIS_Y, keys), 0.31 / 0.3, 0.05);
        play_hold(&play, 112, keys);
        ck_assert_near(track_speed(&play, AXIS_Y, keys), held ? 1.56 : 0.94, 0.01);
        ck_assert_near(track_time(&play, EVENT_POP, keys), 8, 0.001);
        ck_assert_near(track_feet(&play, AXIS_Y) - 1, held ? 14.7 : 9, 0.15);
        ck_assert_form(play, "foot");
        ck_assert_double_gt(track_time(&play, EVENT_STING, "wait"), 0);
        ck_assert_int_eq(play.player.lives, 3);
    }
}
END_TEST

START_TEST(a_sting_ends_a_power)
{
    TRACK(play, "object lollipop 0 1 0\nobject wasp 3 1 0");
    track_use(&play, EVENT_LOLLIPOP);
    ck_assert_double_gt(track_time(&play, EVENT_STING, "forward"), 0);
    ck_assert_int_eq(play.player.power, POWER_NONE);
    ck_assert_near(track_time(&play, EVENT_POP, "wait"), 10, 0.001);
}
END_TEST

START_TEST(a_balloon_drifts_sideways_and_down_only_brakes_it)
{
    BALLOON(play, "");
    ck_assert_near(track_acceleration(&play, AXIS_X, "forward"), 6.25, 0.3);
    play_hold(&play, 120, "forward");
    ck_assert_near(track_speed(&play, AXIS_X, "forward"), 3.1, 0.04);
    ck_assert_near(track_acceleration(&play, AXIS_X, "wait"), -12.5, 0.1);
    play_hold(&play, 120, "down");
    ck_assert_double_eq(track_speed(&play, AXIS_Y, "down"), 0);
    BALLOON(far, "");
    track_time(&far, EVENT_POP, "forward");
    ck_assert_near(track_feet(&far, AXIS_X), 30, 0.6);
}
END_TEST

START_TEST(a_balloon_has_its_own_box_and_ceilings_water_and_bars_do_nothing_to_it)
{
    BALLOON(play, "fill -2 2 0  2 2 0 stone\nblock 3 1 0 stone\nblock 1 1 0 water");
    play_hold(&play, 120, "forward");
    ck_assert_near(2.5 - track_feet(&play, AXIS_X), 0.63 / 2, 0.006);
    ck_assert_near(2 - track_feet(&play, AXIS_Y), 0.83, 0.001);
    BALLOON(wet, "fill 0 2 0  0 4 0 water\nfill 0 6 0  0 7 0 bar\nobject slime 0 5 0");
    ck_assert_near(track_time(&wet, EVENT_POP, "wait"), 10, 0.001);
    ck_assert_near(track_feet(&wet, AXIS_Y), 10, 0.15);
}
END_TEST

START_TEST(some_mines_pop_a_balloon_and_survive_and_other_dangers_kill)
{
    static const char *const MET[] = {
        "object hanging-mine 0 4 0", "object moving-mine 0 4 0", "object homing-mine 0 4 0",
        "object mine 0 4 0",         "object bulldozer 0 4 0",   "object bird 0 4 0",
        "object fish 0 4 0",         "block 0 4 0 saw",          "object enemy-helicopter 0 9 0",
    };
    for (size_t i = 0; i < COUNT_OF(MET); i++) {
        const bool pops = i < 3;
        BALLOON(play, MET[i]);
        ck_assert_msg(play_until(&play, pops ? EVENT_POP : EVENT_HIT, "wait", 400), "%s", MET[i]);
        play_hold(&play, 30, "wait");
        ck_assert(!pops || (play.player.lives == 3 && track_has(&play, 1)));
    }
}
END_TEST

START_TEST(a_balloon_uses_no_switch_or_teleporter)
{
    BALLOON(play, "block 0 1 0 switch\nblock 0 3 0 teleporter-1\nblock 9 3 0 teleporter-1");
    ck_assert_int_eq(play_until(&play, EVENT_SWITCH, "action", 1), 0);
    ck_assert_int_eq(play_until(&play, EVENT_TELEPORT, "wait", 590), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("powers");
    TRACK_TESTS(suite, ALL_SETTINGS,
                a_power_holds_the_player_still_then_lasts_its_time_and_is_not_used_up,
                each_power_ends_the_other_and_so_does_a_death,
                a_lollipop_walks_faster_and_jumps_higher_but_is_no_protection,
                an_inverter_is_used_up_and_swaps_left_and_right_for_fifteen_seconds,
                an_inverter_acts_on_a_rider,
                an_inverter_restarts_a_power_and_the_two_run_out_together_and_sooner,
                a_sting_lifts_for_ten_seconds_costs_no_life_and_can_come_again,
                a_sting_ends_a_power, a_balloon_drifts_sideways_and_down_only_brakes_it,
                some_mines_pop_a_balloon_and_survive_and_other_dangers_kill,
                a_balloon_uses_no_switch_or_teleporter);
    TRACK_TESTS(suite, COMPACT_SETTINGS,
                nothing_hits_or_changes_someone_invisible_and_what_they_touch_survives,
                someone_invisible_holds_their_breath_breaks_a_fan_and_flips_no_switch,
                a_balloon_has_its_own_box_and_ceilings_water_and_bars_do_nothing_to_it);
    return suite;
}
