/* What `contacts original` changes. */
#include "tests/sim/track.h"

#define LEVEL(name, ...) TRACK(name, ORIGINAL __VA_ARGS__)

/* At rest there, for one tick, in which gravity takes less than 0.01. */
static Events visit(Play *play, double x, double y)
{
    play->player.position = vec3_of(units(x), units(y), 0);
    play->player.rise = play->player.invincible = 0;
    play->player.lives = STARTING_LIVES;
    return play_hold(play, 1, "wait");
}

static bool is_hit_at(Play *play, double x, double y)
{
    return visit(play, x, y) & EVENT_BIT(EVENT_HIT);
}

static void flatten(Play *play)
{
    ck_assert_int_eq(play_until(play, EVENT_FLATTEN, "wait", 9), 1);
}

START_TEST(objects_touch_by_boxes_and_a_life_destroys_the_one_that_took_it)
{
    static const struct {
        const char *kind;
        double bottom, top;
    } BOXES[] = {
        { "mine", 0, 0.38 },     { "moving-mine", 0, 0.38 },  { "bulldozer", 0, 0.38 },
        { "treasure", 0, 0.38 }, { "hanging-mine", 0.62, 1 }, { "bird", 0.28, 0.72 },
        { "fish", 0.28, 0.72 },  { "wasp", 0.28, 0.72 },      { "slime", 0.28, 0.72 },
    };
    for (size_t i = 0; i < 2 * COUNT_OF(BOXES); i++) {
        const double side = i % 2 ? 1 : -1;
        const double edge = 9 + (i % 2 ? BOXES[i / 2].top : BOXES[i / 2].bottom - 0.73);
        LEVEL(play, "object %s 9 9 0", BOXES[i / 2].kind);
        ck_assert_uint_eq(visit(&play, 9, edge + side * 0.015), 0);
        ck_assert_uint_eq(visit(&play, 9 + side * 0.45, edge - side * 0.015), 0);
        ck_assert_uint_ne(visit(&play, 9 + side * 0.43, edge - side * 0.015), 0);
        ck_assert_msg(track_has(&play, 0) == (i / 2 >= 7), "%s", BOXES[i / 2].kind);
    }
}
END_TEST

START_TEST(crouching_makes_a_hanging_mine_harmless)
{
    LEVEL(play, "object hanging-mine 3 1 0 to -3 1 0");
    ck_assert(!track_hurts(&play, 600, "down") && play.player.action == ACTION_CROUCH);
    ck_assert(track_hurts(&play, 600, "wait"));
}
END_TEST

START_TEST(a_hazard_acts_on_one_point_over_the_head_and_within_its_own_width)
{
    static const struct {
        const char *block;
        double width;
    } HAZARDS[] = {
        { "lava", 1 }, { "lightning", 1 }, { "crusher", 1 }, { "saw", 0.88 }, { "drip", 0.53 }
    };
    for (size_t i = 0; i < COUNT_OF(HAZARDS); i++) {
        const double half = HAZARDS[i].width / 2;
        const struct {
            double x, y;
            bool acts;
        } places[] = {
            { half - 0.01, 0.08, true }, { 0.01 - half, -0.89, true }, { half + 0.01, 0, false },
            { -half - 0.01, 0, false },  { 0, 0.11, false },           { 0, -0.92, false },
        };
        for (size_t k = 0; k < COUNT_OF(places); k++) {
            LEVEL(play, "block 9 9 0 %s", HAZARDS[i].block);
            ck_assert_msg((visit(&play, 9 + places[k].x, 9 + places[k].y) != 0) == places[k].acts,
                          "%s, case %zu", HAZARDS[i].block, k);
        }
    }
}
END_TEST

START_TEST(a_spike_hits_only_in_its_middle)
{
    LEVEL(play, "block 9 0 0 spike");
    ck_assert(!is_hit_at(&play, 9.27, 1) && !is_hit_at(&play, 8.73, 1));
    ck_assert(is_hit_at(&play, 9.26, 1) && is_hit_at(&play, 8.74, 1));
}
END_TEST

START_TEST(a_saw_is_hopped_over_under_a_low_ceiling_and_lava_is_fallen_into)
{
    LEVEL(play, "block 1 1 0 saw\nfill 0 3 0  3 3 0 stone\nspawn 0.4 1 0 90");
    ck_assert(!track_hurts(&play, 60, "forward jump"));
    ck_assert_double_gt(track_feet(&play, AXIS_X), 2);
    LEVEL(lava, "block 0 4 0 lava\nspawn 0 5.5 0");
    ck_assert(!play_is_solid(&lava, 0, 4, 0) && track_hurts(&lava, 60, "wait"));
}
END_TEST

START_TEST(wind_is_a_little_faster_than_a_walk_and_spares_whoever_is_on_a_lift)
{
    LEVEL(play, "fill -9 1 0  9 1 0 wind-x\nblock 5 0 0 air\nobject lift 5 0 0");
    ck_assert_near(track_speed(&play, AXIS_X, "forward"), 2.5 - 2.81, 0.01);
    visit(&play, 5, 1);
    ck_assert_double_eq(track_speed(&play, AXIS_X, "wait"), 0);
}
END_TEST

START_TEST(an_updraught_lifts_a_little_and_a_long_fall_goes_through_it)
{
    LEVEL(play, "fill 0 1 0  0 30 0 wind-up");
    ck_assert_near(track_peak(&play, "wait"), 0.8, 0.08);
    visit(&play, 0, 29);
    play_hold(&play, 60, "wait");
    ck_assert_near(track_speed(&play, AXIS_Y, "wait"), 6.25 - 10, 0.01);
}
END_TEST

START_TEST(water_has_no_gravity_and_an_idle_swimmer_drifts_up_to_float)
{
    LEVEL(play, "fill -9 1 0  9 5 0 water\nspawn 0 3 0 90");
    static const struct {
        const char *keys;
        double rise;
    } STROKES[] = { { "jump", 1.56 }, { "down", -1.56 }, { "wait", 0.31 } };
    for (size_t i = 0; i < COUNT_OF(STROKES); i++) {
        play_hold(&play, 9, STROKES[i].keys);
        ck_assert_near(track_speed(&play, AXIS_Y, STROKES[i].keys), STROKES[i].rise, 0.01);
    }
    ck_assert_near(track_speed(&play, AXIS_X, "forward"), 1.7, 0.01);
    play_hold(&play, 600, "wait");
    ck_assert_near(6 - track_feet(&play, AXIS_Y), 0.72, 0.01);
    ck_assert_int_eq(play.player.breath, BREATH_TICKS);
    ck_assert_int_eq(play_until(&play, EVENT_JUMP, "jump", 9), 1);
}
END_TEST

START_TEST(a_lift_picks_up_someone_a_little_below_its_top_unless_they_are_rising)
{
    LEVEL(play, "object lift 9 8 0");
    visit(&play, 9, 9 - 0.73);
    ck_assert_int_eq(play.player.lift, 0);
    visit(&play, 9, 9 - 0.71);
    ck_assert_feet(play, 9, 9, 0);
    LEVEL(rising, "object lift 0 1 0");
    rising.player.rise = 1000;
    play_hold(&rising, 9, "wait");
    ck_assert(rising.player.lift == 0 && rising.player.rise > 0);
}
END_TEST

START_TEST(a_key_opens_one_cell_which_is_passable_at_once)
{
    LEVEL(play, "object key-blue 0 1 0\nfill 2 1 0  3 1 0 door-blue");
    ck_assert_double_gt(track_time(&play, EVENT_DOOR, "forward"), 0);
    ck_assert(!play_is_solid(&play, 2, 1, 0));
    play_hold(&play, 300, "forward");
    ck_assert_feet(play, 2.5 - 0.28, 1, 0);
}
END_TEST

START_TEST(the_flat_body_is_low_wide_and_slow_and_cannot_jump_for_ten_seconds)
{
    LEVEL(play, "block 0 1 0 crusher\nobject crate 2 1.31 0\nobject hanging-mine 3 1 0\n"
                "block 5 1 0 stone\nobject enemy-tank 4 1 0 yaw 270");
    flatten(&play);
    ck_assert_near(track_speed(&play, AXIS_X, "forward"), 1.25, 0.01);
    ck_assert(!track_hurts(&play, 598, "forward jump") && play.counts[EVENT_JUMP] == 0);
    ck_assert_feet(play, 4.5 - 0.78 / 2, 1, 0);
    ck_assert_form(play, "flat");
    play_hold(&play, 1, "wait");
    ck_assert_form(play, "foot");
    LEVEL(low, "block 0 1 0 crusher\nobject crate 2 1.29 0");
    flatten(&low);
    play_hold(&low, 120, "forward");
    ck_assert_feet(low, 1.5 - 0.78 / 2, 1, 0);
}
END_TEST

START_TEST(a_flat_player_stands_up_only_once_there_is_room)
{
    LEVEL(play, "block 0 1 0 crusher\nobject crate 2 1.5 0");
    flatten(&play);
    play_hold(&play, 96, "forward");
    play_hold(&play, 900, "wait");
    ck_assert_form(play, "flat");
    play_hold(&play, 60, "forward");
    ck_assert_form(play, "foot");
}
END_TEST

START_TEST(a_flat_player_glides_three_and_a_half_blocks_for_each_one_down)
{
    LEVEL(play, "block 0 21 0 crusher\nblock 0 20 0 stone\nspawn 0 21 0 90");
    flatten(&play);
    play_hold(&play, 60, "forward");
    ck_assert_near(track_speed(&play, AXIS_Y, "wait"), -0.63, 0.01);
    ck_assert_near(track_speed(&play, AXIS_X, "forward"), 2.19, 0.01);
    play_hold(&play, 538, "forward");
    ck_assert_near(track_feet(&play, AXIS_X), 21, 0.3);
}
END_TEST

START_TEST(only_a_side_on_level_is_walled_on_both_sides_and_on_top)
{
    LEVEL(play, "%s", "");
    const bool walled = play.world->view == VIEW_SIDE;
    ck_assert(play_is_solid(&play, -65, 5, 0));
    ck_assert(play_is_solid(&play, 64, 5, 0) == walled && play_is_solid(&play, 0, 40, 0) == walled);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("contacts");
    TRACK_TESTS(suite, COMPACT_SETTINGS,
                objects_touch_by_boxes_and_a_life_destroys_the_one_that_took_it,
                crouching_makes_a_hanging_mine_harmless,
                a_hazard_acts_on_one_point_over_the_head_and_within_its_own_width,
                a_spike_hits_only_in_its_middle,
                a_saw_is_hopped_over_under_a_low_ceiling_and_lava_is_fallen_into,
                wind_is_a_little_faster_than_a_walk_and_spares_whoever_is_on_a_lift,
                an_updraught_lifts_a_little_and_a_long_fall_goes_through_it,
                water_has_no_gravity_and_an_idle_swimmer_drifts_up_to_float,
                a_lift_picks_up_someone_a_little_below_its_top_unless_they_are_rising,
                a_key_opens_one_cell_which_is_passable_at_once,
                the_flat_body_is_low_wide_and_slow_and_cannot_jump_for_ten_seconds,
                a_flat_player_stands_up_only_once_there_is_room,
                a_flat_player_glides_three_and_a_half_blocks_for_each_one_down,
                only_a_side_on_level_is_walled_on_both_sides_and_on_top);
    return suite;
}
