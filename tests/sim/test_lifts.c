/* Riding lifts and conveyors. */
#include "tests/sim/play.h"

static int32_t deck_top(const Play *play)
{
    return route_position(&play->world->objects[0].route, play->player.clock).y + HALF_BLOCK;
}

START_TEST(a_rider_stays_grounded_in_one_spot_at_every_speed_and_reversal)
{
    static const char *const ENDS[] = { "0 2 0", "9 20 0", "-7 3 5", "4 40 -9 rest 0.2" };
    static const double SPEEDS[] = { 0.1, 1.5, 7, 12, 35, 60 };
    for (size_t i = 0; i < COUNT_OF(ENDS) * COUNT_OF(SPEEDS); i++) {
        PLAY(play, "movement %s\nspawn 0.6 21 -0.2\nobject lift 0 20 0 to %s speed %f",
             PROFILE_NAMES[_i], ENDS[i % COUNT_OF(ENDS)], SPEEDS[i / COUNT_OF(ENDS)]);
        const Route *route = &play.world->objects[0].route;
        const Vec3 spot = vec3_sub(play.player.position, route->from);
        for (int32_t clock = 1; clock <= 3600; clock++) {
            if (play_tick(&play, (Input){ 0 }) != 0 || !play.player.on_ground ||
                play.player.action != ACTION_STOP ||
                !vec3_equal(play.player.position, vec3_add(route_position(route, clock), spot))) {
                ck_abort_msg("the rider of lift %zu slipped on tick %d", i, clock);
            }
        }
    }
}
END_TEST

START_TEST(a_jumping_rider_under_a_ceiling_never_sinks_in_1000_cycles)
{
    PLAY(play, "movement %s\nspawn 0 2 0\nblock 0 7 0 stone\nobject lift 0 1 0 to 0 4 0 speed %d",
         PROFILE_NAMES[_i % 3], (const int[]){ 2, 7, 20 }[_i / 3]);
    Random random = { (uint64_t)_i };
    for (int32_t left = 2000 * play.world->objects[0].route.out; left > 0; left--) {
        play_tick(&play, (Input){ .buttons = random_percent(&random, 10) ? BUTTON_JUMP : 0 });
        const int32_t feet = play.player.position.y;
        if (feet < deck_top(&play) || feet + play.stage.profile->height > 7 * BLOCK) {
            ck_abort_msg("at %d on tick %d", feet, play.player.clock);
        }
    }
    ck_assert_int_gt(play.counts[EVENT_JUMP], 100);
}
END_TEST

START_TEST(a_lift_is_solid_from_above_only)
{
    PLAY(play, FLOOR "object lift 0 1 2\nobject lift 0 2 5.5");
    play_hold(&play, 60, "forward");
    ck_assert_feet(play, 0, 1, 5.5);
    play_hold(&play, 1, "jump");
    ck_assert_int_gt(play_until(&play, EVENT_LAND, "wait", 60), 0);
    ck_assert_feet(play, 0, 3, 5.5);
}
END_TEST

START_TEST(the_fastest_lift_catches_the_fastest_fall)
{
    PLAY(play, VOID "spawn 0 99 0\nobject lift 0 0 0 to 0 60 0 speed 60 rest 2");
    ck_assert_int_gt(play_until(&play, EVENT_LAND, "wait", 179), 120);
    ck_assert_int_eq(play.player.position.y, deck_top(&play));
}
END_TEST

START_TEST(a_lift_picks_up_from_the_floor_and_sets_down_on_it)
{
    PLAY(play, FLOOR "block 0 3 0 stone\nspawn 0 4 0\nobject lift 0 1 0 to 0 6 0 speed 5");
    ck_assert_int_eq(play_peak(&play, 119, "wait"), units(7));
    ck_assert_feet(play, 0, 4, 0);
    ck_assert_int_eq(play.counts[EVENT_LAND], 0);
}
END_TEST

START_TEST(a_rider_with_no_headroom_drops_through_unharmed)
{
    PLAY(play, FLOOR "block 0 5 0 stone\nspawn 0 3 0\nobject lift 0 2 0 to 0 9 0");
    ck_assert_int_eq(play_peak(&play, 120, "wait"), units(3.6));
    ck_assert_feet(play, 0, 1, 0);
    ck_assert_int_eq(play.player.lives, 3);
}
END_TEST

START_TEST(a_wall_scrapes_a_rider_off)
{
    PLAY(play, FLOOR "fill 2 1 0  2 9 0 stone\nspawn 0 5 0\nobject lift 0 4 0 to 9 4 0");
    play_hold(&play, 180, "wait");
    ck_assert_feet(play, 1.15, 1, 0);
}
END_TEST

START_TEST(the_carry_comes_before_the_riders_own_move)
{
    PLAY(play, "block 1 5 0 stone\nspawn 0.15 5 0\nobject lift 0 4 0 to 9 4 0 speed 3");
    ck_assert_vector(play_velocity(&play, "strafe-left"), -5.5 / 60, 0, 0);
    ck_assert_vector(play_velocity(&play, "jump"), 3.0 / 60, 10.0 / 60, 0);
    ck_assert_vector(play_velocity(&play, "wait"), 0, 10.0 / 60 - 22.0 / 3600, 0);
}
END_TEST

START_TEST(a_conveyor_carries_at_0_625_toward_plus_x_or_its_yaw)
{
    PLAY(play, "spawn 0 5 0\nobject conveyor 0 4 0\nobject conveyor 1 4 0");
    play_hold(&play, 120, "wait");
    ck_assert_feet(play, 1.25, 5, 0);
    PLAY(turned, "spawn 0 5 0\nobject conveyor 0 4 0 yaw 180");
    ck_assert_vector(play_velocity(&turned, "wait"), 0, 0, -0.625 / 60);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("lifts", a_lift_is_solid_from_above_only,
                            the_fastest_lift_catches_the_fastest_fall,
                            a_lift_picks_up_from_the_floor_and_sets_down_on_it,
                            a_rider_with_no_headroom_drops_through_unharmed,
                            a_wall_scrapes_a_rider_off, the_carry_comes_before_the_riders_own_move,
                            a_conveyor_carries_at_0_625_toward_plus_x_or_its_yaw);
    suite_add_loop(suite, a_rider_stays_grounded_in_one_spot_at_every_speed_and_reversal,
                   PROFILE_COUNT);
    suite_add_loop(suite, a_jumping_rider_under_a_ceiling_never_sinks_in_1000_cycles,
                   3 * PROFILE_COUNT);
    return suite;
}
