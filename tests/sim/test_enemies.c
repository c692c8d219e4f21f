/* Homing mines, enemy tanks and helicopters, and wasps. The enemy is object 0. */
#include "shared/sim/homing_mines.h"
#include "shared/sim/shots.h"
#include "tests/sim/track.h"

static bool is_awake(const Play *play)
{
    const Moment now = play_moment(play);
    return mine_is_awake(&now, object_mover(play->world, 0));
}

/* Blocks in one second of waiting. */
static double drift(Play *play, Axis axis)
{
    const double before = track_object(play, 0, axis);
    play_hold(play, 60, "wait");
    return track_object(play, 0, axis) - before;
}

/* How many shots are in flight, and the centre of the newest. */
static int32_t count_shots(const Play *play, Vec3 *newest)
{
    const Moment now = play_moment(play);
    int32_t count = 0;
    int32_t least = INT32_MAX;
    for (const Gun *gun = play->world->guns; gun < play->world->guns + play->world->gun_count;
         gun++) {
        for (int32_t age = -1; shots_next(&now, gun, &age); count++) {
            *newest = age < least ? shot_position(gun, age) : *newest;
            least = min_i32(least, age);
        }
    }
    return count;
}

/* Checks that a shot is fired at that time, and returns where it is a quarter of a second later. */
static Vec3 shot_fired_at(Play *play, double seconds)
{
    Vec3 shot = vec3_of(0, 0, 0);
    play_hold(play, units(seconds) / 120 - 1 - play->player.clock, "wait");
    const int32_t before = count_shots(play, &shot);
    play_hold(play, 1, "wait");
    ck_assert_int_eq(count_shots(play, &shot), before + 1);
    play_hold(play, 15, "wait");
    count_shots(play, &shot);
    return shot;
}

START_TEST(a_homing_mine_wakes_for_someone_near_even_through_a_wall)
{
    static const struct {
        double x, y, z; /* From the body's centre. */
        bool wakes;
    } PLACES[] = {
        { 2.24, 0, 0, true },  { 2.26, 0, 0, false }, { -2.24, 2.39, 0, true },
        { 0, 2.41, 0, false }, { 0, -2.39, 0, true }, { 0, -2.41, 0, false },
        { 0, 0, -2.24, true }, { 0, 0, 2.26, false },
    };
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        TRACK(play,
              "object homing-mine %f %f %f\nfill -1 8 -1  1 10 1 stone\nblock 0 9 0 air\n"
              "spawn 0 9 0",
              PLACES[i].x, 8.5 + 0.73 / 2 + PLACES[i].y, PLACES[i].z);
        play_hold(&play, 9, "wait");
        ck_assert_msg(is_awake(&play) == PLACES[i].wakes, "case %zu", i);
    }
}
END_TEST

START_TEST(it_follows_for_good_at_the_same_speed_on_each_axis_and_hits_as_a_mine)
{
    TRACK(play, "object homing-mine 2 3 %d", _i & 1 ? 0 : -2);
    play_hold(&play, 20, "wait");
    ck_assert_near(drift(&play, AXIS_X), -0.31, 0.005);
    ck_assert_near(drift(&play, AXIS_Y), -0.31, 0.005);
    ck_assert_near(drift(&play, AXIS_Z), _i & 1 ? 0 : 0.31, 0.005);
    play.player.position.x = units(9);
    play_hold(&play, 20, "wait");
    ck_assert_near(drift(&play, AXIS_X), 0.31, 0.005);
    ck_assert(track_hurts(&play, 1800, "wait"));
}
END_TEST

START_TEST(it_waits_while_the_player_is_held_still_or_invisible)
{
    for (int32_t potion = 0; potion < 2; potion++) {
        TRACK(play, "object homing-mine 2.2 2 0\nobject %s 0 1 0", potion ? "potion" : "lollipop");
        play_hold(&play, 20, "wait");
        play_hold(&play, 21, "action");
        ck_assert_double_eq(drift(&play, AXIS_X), 0);
        play_hold(&play, 60, "wait");
        ck_assert_near(drift(&play, AXIS_X), potion ? 0 : -0.31, 0.005);
    }
}
END_TEST

START_TEST(it_blows_up_harmlessly_against_a_block_or_a_crate)
{
    for (int32_t crate = 0; crate < 2; crate++) {
        TRACK(play, "object homing-mine 2.2 1 0\n%s",
              crate ? "object crate 1 1 0" : "block 1 1 0 stone");
        ck_assert(!track_hurts(&play, 300, "wait") && !track_has(&play, 0));
        ck_assert_near(track_object(&play, 0, AXIS_X), 1.5 + 0.63 / 2 - 0.05, 0.06);
    }
}
END_TEST

START_TEST(a_tank_fires_onward_and_then_back_in_each_rest)
{
    TRACK(play, "object enemy-tank 0 9 0 to 4 9 0");
    ck_assert_vector(shot_fired_at(&play, 0.15), -1, 9.61, 0);
    ck_assert_vector(shot_fired_at(&play, 1.05), 1, 9.61, 0);
    ck_assert_vector(shot_fired_at(&play, 1.15 + 2 + 0.15), 5, 9.61, 0);
    ck_assert_vector(shot_fired_at(&play, 1.15 + 2 + 1.05), 3, 9.61, 0);
    ck_assert_vector(shot_fired_at(&play, 2 * (1.15 + 2) + 0.15), -1, 9.61, 0);
}
END_TEST

START_TEST(a_tank_with_no_route_fires_along_its_yaw_every_four_seconds)
{
    TRACK(play, "object enemy-tank 0 9 0 yaw 90");
    ck_assert_vector(shot_fired_at(&play, 0.15), 1, 9.61, 0);
    ck_assert_vector(shot_fired_at(&play, 1.05), -1, 9.61, 0);
    ck_assert_vector(shot_fired_at(&play, 4.15), 1, 9.61, 0);
    TRACK(along_z, "object enemy-tank 0 9 0 to 0 9 3");
    ck_assert_vector(shot_fired_at(&along_z, 0.15), 0, 9.61, -1);
}
END_TEST

START_TEST(an_enemy_helicopter_drops_one_shot_in_each_rest)
{
    TRACK(play, "object enemy-helicopter 5 30 0 to 10 30 0");
    ck_assert_vector(shot_fired_at(&play, 1.05), 5, 29.5, 0);
    ck_assert_vector(shot_fired_at(&play, 1.25 + 2 + 1.05), 10, 29.5, 0);
    Vec3 shot;
    ck_assert_int_eq(count_shots(&play, &shot), 2);
}
END_TEST

START_TEST(their_bodies_are_harmless_and_neither_feet_nor_wheels_destroy_them)
{
    for (int32_t i = 0; i < 4; i++) {
        TRACK(play, "object %s 2 1 0 to 3 1 0 rest 0\nobject jeep 0 1 0",
              i % 2 ? "enemy-tank" : "enemy-helicopter");
        ck_assert(!track_hurts(&play, 90, i < 2 ? "forward jump" : "forward action"));
        ck_assert(track_has(&play, 0) && track_feet(&play, AXIS_X) > 3.5);
    }
}
END_TEST

START_TEST(a_shot_passes_crates_and_enemies_and_stops_at_a_block)
{
    static const char *const BETWEEN[] = { "object crate 4 1 0", "object bulldozer 4 1 0",
                                           "block 4 1 0 stone" };
    for (size_t i = 0; i < COUNT_OF(BETWEEN); i++) {
        TRACK(play, "object enemy-tank 8 1 0 yaw 270\n%s", BETWEEN[i]);
        const double flight = (8 - 0.25 / 2 - 0.44 / 2) / 4;
        ck_assert_near(track_time(&play, EVENT_HIT, "wait"), i < 2 ? 0.15 + flight : 0, 0.02);
        ck_assert(i == 2 || track_has(&play, 1));
    }
}
END_TEST

START_TEST(a_shot_flies_between_a_half_and_three_quarters_above_the_floor)
{
    static const double RAISED[] = { 0.73 - 0.46, 0.73 - 0.48, -0.74, -0.76 }; /* The tank is. */
    for (size_t i = 0; i < COUNT_OF(RAISED); i++) {
        TRACK(play, "object enemy-tank 8 %f 0 yaw 270\nblock 0 8 0 stone\nspawn 0 9 0",
              9 + RAISED[i]);
        play.player.position.x = units(0.7); /* The shot meets the body before the block. */
        ck_assert_msg(track_hurts(&play, 200, "wait") == (i == 1 || i == 2), "case %zu", i);
    }
}
END_TEST

START_TEST(a_destroyed_tank_fires_no_more_but_its_shots_fly_on)
{
    TRACK(play, "object enemy-tank 8 1 0 yaw 270");
    play_hold(&play, 30, "wait");
    progress_set(&play.progress, object_slot(0), play.player.clock);
    ck_assert(track_hurts(&play, 200, "wait"));
    ck_assert(!track_hurts(&play, 900, "wait"));
}
END_TEST

START_TEST(a_wasp_patrols_fast_rests_briefly_and_cannot_be_stomped)
{
    TRACK(play, "object wasp 10 9 0 to 20 9 0");
    play_hold(&play, 12, "wait");
    ck_assert_double_eq(track_object(&play, 0, AXIS_X), 10);
    ck_assert_near(drift(&play, AXIS_X), 3.33, 0.02);
    TRACK(above, "object wasp 0 1 0\nspawn 0 5 0");
    ck_assert(play_until(&above, EVENT_STING, "wait", 90) > 0 && track_has(&above, 0));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("enemies");
    TRACK_TESTS(suite, ALL_SETTINGS,
                it_follows_for_good_at_the_same_speed_on_each_axis_and_hits_as_a_mine,
                it_waits_while_the_player_is_held_still_or_invisible,
                it_blows_up_harmlessly_against_a_block_or_a_crate,
                their_bodies_are_harmless_and_neither_feet_nor_wheels_destroy_them,
                a_destroyed_tank_fires_no_more_but_its_shots_fly_on,
                a_wasp_patrols_fast_rests_briefly_and_cannot_be_stomped);
    TRACK_TESTS(suite, COMPACT_SETTINGS, a_homing_mine_wakes_for_someone_near_even_through_a_wall,
                a_tank_fires_onward_and_then_back_in_each_rest,
                a_tank_with_no_route_fires_along_its_yaw_every_four_seconds,
                an_enemy_helicopter_drops_one_shot_in_each_rest,
                a_shot_passes_crates_and_enemies_and_stops_at_a_block,
                a_shot_flies_between_a_half_and_three_quarters_above_the_floor);
    return suite;
}
