/* Blocks that remember: switches, fans, doors, bridges and teleporters. */
#include "tests/sim/play.h"

START_TEST(a_switch_sets_the_saws_within_20_cells_of_its_row)
{
    PLAY(play,
         FLOOR "fill -21 1 0  21 1 0 saw\nblock 5 3 0 saw\nblock 5 1 1 saw\nblock 0 1 0 switch");
    ck_assert_int_eq(play_until(&play, EVENT_SWITCH, "wait", 9), 0);
    ck_assert_int_eq(play_until(&play, EVENT_SWITCH, "action", 9), 1);
    ck_assert(!play_is_active(&play, -20, 1, 0) && !play_is_active(&play, 20, 1, 0));
    ck_assert(play_is_active(&play, -21, 1, 0) && play_is_active(&play, 21, 1, 0));
    ck_assert(play_is_active(&play, 5, 3, 0) && play_is_active(&play, 5, 1, 1));
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "strafe-right", 400), 224);
}
END_TEST

START_TEST(a_switch_rests_for_half_a_second_and_needs_a_new_press)
{
    PLAY(play, FLOOR "fill 0 1 0  0 2 0 switch-off\nblock 3 1 0 saw-stopped");
    play_hold(&play, 1, "action");
    ck_assert(play_is_active(&play, 3, 1, 0) && play_is_active(&play, 0, 2, 0));
    play_hold(&play, 28 + _i, "wait");
    ck_assert_int_eq(play_until(&play, EVENT_SWITCH, "action", 99), _i);
    ck_assert_int_eq(play_is_active(&play, 3, 1, 0), !_i);
}
END_TEST

START_TEST(a_saw_obeys_the_switch_that_was_flipped_last)
{
    PLAY(play, FLOOR "block 0 1 0 switch\nblock 5 1 0 switch-off\nblock 9 1 0 saw");
    play_hold(&play, 1, "action");
    play_hold(&play, 55, "strafe-right");
    ck_assert(!play_is_active(&play, 9, 1, 0));
    play_hold(&play, 1, "action");
    ck_assert(play_is_active(&play, 9, 1, 0));
}
END_TEST

START_TEST(a_fans_blades_hit_and_break_with_their_wind)
{
    PLAY(play, FLOOR "fill 3 1 0  3 1 1 fan-x\nfill 1 1 0  2 1 2 wind-x");
    ck_assert_int_gt(play_until(&play, EVENT_HIT, "strafe-right", 99), 0);
    ck_assert(!play_is_solid(&play, 3, 1, 1) && !play_is_active(&play, 1, 1, 1));
    ck_assert(play_is_active(&play, 1, 1, 2));
    play_hold(&play, 60, "strafe-right");
    ck_assert_feet(play, 5.5, 1, 0);
}
END_TEST

START_TEST(only_the_blowing_face_of_a_fan_kills)
{
    static const char *const FANS[] = { "fan-x", "fan+x", "fan-up", "fan-down", "fan-z", "fan+z" };
    static const char *const FEET[] = { "-0.85 5 0", "0.85 5 0",  "0 6 0",
                                        "0 3.6 0",   "0 5 -0.85", "0 5 0.85" };
    for (int32_t face = 0; face < 6; face++) {
        PLAY(play, "block 0 5 0 %s\nspawn %s", FANS[_i], FEET[face]);
        play.player.rise = face == 3 ? 500 : 0;
        ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 1), face == _i);
    }
}
END_TEST

static const char *const COLOURS[] = { "red", "green", "blue" };

START_TEST(a_key_opens_only_a_door_of_its_colour)
{
    PLAY(play, FLOOR "object key-%s 0 1 0\nblock 0 1 2 door-%s", COLOURS[_i / 3], COLOURS[_i % 3]);
    ck_assert_int_eq(play_until(&play, EVENT_DOOR, "forward", 60), _i / 3 == _i % 3 ? 13 : 0);
}
END_TEST

START_TEST(a_whole_door_slides_for_2_5_seconds_and_uses_up_the_key)
{
    PLAY(play, FLOOR "object key-red 0 1 0\nfill -1 1 2  1 3 2 door-red\nblock 0 1 4 door-red");
    ck_assert_int_gt(play_until(&play, EVENT_DOOR, "forward", 60), 0);
    play_hold(&play, 149, "forward");
    ck_assert_feet(play, 0, 1, 1.15);
    play_hold(&play, 1, "forward");
    ck_assert(!play_is_solid(&play, -1, 3, 2));
    play_hold(&play, 300, "forward");
    ck_assert_feet(play, 0, 1, 3.15);
}
END_TEST

START_TEST(a_treasure_door_opens_at_its_id_less_420)
{
    PLAY(play, FLOOR "block 5 1 0 421\nblock 6 1 0 422\nblock 7 1 0 440\nrepeat 20 0 0 1\nobject "
                     "treasure 0 1 1\nend");
    for (int32_t count = 0; count <= 20; count++) {
        ck_assert_int_eq(play_is_solid(&play, 5, 1, 0), count < 1);
        ck_assert_int_eq(play_is_solid(&play, 6, 1, 0), count < 2);
        ck_assert_int_eq(play_is_solid(&play, 7, 1, 0), count < 20);
        play_until(&play, EVENT_TREASURE, "forward", 20);
    }
}
END_TEST

START_TEST(a_plank_holds_0_8_seconds_is_gone_for_6_8_and_leaves_its_neighbour)
{
    PLAY(play, FLOOR "fill 0 5 0  1 5 0 bridge\nspawn 0 6 0");
    ck_assert_int_eq(play_until(&play, EVENT_CRUMBLE, "wait", 9), 1);
    for (int32_t age = 1; age < 500; age++) {
        play_hold(&play, 1, "wait");
        ck_assert_int_eq(play_is_solid(&play, 0, 5, 0), age < 48 || age >= 48 + 408);
        ck_assert(play_is_solid(&play, 1, 5, 0));
    }
    ck_assert_feet(play, 0, 1, 0);
}
END_TEST

START_TEST(a_plank_can_crumble_again_after_7_85_seconds)
{
    PLAY(play, FLOOR "block 0 5 0 bridge\nspawn 0 6 0");
    play_hold(&play, 460, "wait");
    play_hold(&play, 1, "respawn");
    ck_assert_int_eq(461 + play_until(&play, EVENT_CRUMBLE, "wait", 99), 1 + 471);
}
END_TEST

START_TEST(a_bridge_ignores_touches_from_the_side_and_below)
{
    PLAY(play, FLOOR "block 0 3 0 bridge\nfill 0 1 1  0 2 1 bridge");
    ck_assert_int_eq(play_until(&play, EVENT_CRUMBLE, "forward jump", 99), 0);
}
END_TEST

static const struct {
    const char *blocks;
    double x;
} TELEPORTS[] = {
    { "block 0 3 0 330\nblock 9 3 0 330\nblock 5 3 0 331", 9 },
    { "block 0 3 0 333\nfill 8 3 -1  10 3 1 333", 9 },
    { "block 0 3 0 330\nfill 9 3 0  9 5 0 330", 9 },
    { "movement compact\nblock 0 2 0 330\nblock 9 2 0 330", 9 },
    { "movement compact\nblock 0 3 0 330\nblock 9 2 0 330", 9 },
    { "movement compact\nblock 0 2 0 330\nblock 9 3 0 330", 9 },
    { "movement compact\nblock 0 3 0 330\nblock 9 3 0 330\nblock 0 2 0 stone", 0 },
    { "block 0 3 0 330\nblock 9 3 0 331", 0 }, /* No partner. */
    { "block 0 3 0 330\nblock 9 2 0 330", 0 }, /* No room under it. */
};

START_TEST(a_teleporter_sends_to_its_partner_once_after_6_4_seconds)
{
    PLAY(play, FLOOR "%s", TELEPORTS[_i].blocks);
    ck_assert_int_eq(play_until(&play, EVENT_TELEPORT, "wait", 999), TELEPORTS[_i].x > 0 ? 384 : 0);
    ck_assert_feet(play, TELEPORTS[_i].x, 1, 0);
    ck_assert_int_eq(play_until(&play, EVENT_TELEPORT, "wait", 999), 0);
}
END_TEST

START_TEST(stepping_away_cancels_a_teleport)
{
    PLAY(play, FLOOR "block 0 3 0 330\nblock 9 3 0 330");
    play_hold(&play, 370, "wait");
    play_hold(&play, 6, "forward");
    play_hold(&play, 1, "back");
    const uint8_t warps = play.player.warps;
    ck_assert_int_eq(play_until(&play, EVENT_TELEPORT, "wait", 999), 383);
    ck_assert_int_eq(play.player.warps, warps + 1);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "mechanisms", a_switch_sets_the_saws_within_20_cells_of_its_row,
        a_saw_obeys_the_switch_that_was_flipped_last, a_fans_blades_hit_and_break_with_their_wind,
        a_whole_door_slides_for_2_5_seconds_and_uses_up_the_key,
        a_treasure_door_opens_at_its_id_less_420,
        a_plank_holds_0_8_seconds_is_gone_for_6_8_and_leaves_its_neighbour,
        a_plank_can_crumble_again_after_7_85_seconds,
        a_bridge_ignores_touches_from_the_side_and_below, stepping_away_cancels_a_teleport);
    suite_add_loop(suite, a_switch_rests_for_half_a_second_and_needs_a_new_press, 2);
    suite_add_loop(suite, only_the_blowing_face_of_a_fan_kills, 6);
    suite_add_loop(suite, a_key_opens_only_a_door_of_its_colour, 9);
    suite_add_loop(suite, a_teleporter_sends_to_its_partner_once_after_6_4_seconds,
                   COUNT_OF(TELEPORTS));
    return suite;
}
