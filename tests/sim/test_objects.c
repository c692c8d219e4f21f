/* Pickups, exits, enemies, their routes, and finding them. */
#include <stdlib.h>

#include "shared/sim/object_kinds.h"
#include "tests/sim/play.h"

START_TEST(an_exit_opens_when_every_treasure_is_collected)
{
    PLAY(play, FLOOR "object %s 0 1 2\nobject treasure 0 1 -2\nobject treasure 0 1 5",
         _i ? "gold-key" : "exit");
    ck_assert_int_eq(play_until(&play, EVENT_EXIT, "forward", 60), 0);
    ck_assert_int_eq(play_until(&play, EVENT_EXIT, "back", 90), 0);
    ck_assert_int_eq(play.progress.values[SLOT_TREASURES], 2);
    ck_assert_int_eq(play.counts[EVENT_PICKUP], 2);
    ck_assert_int_gt(play_until(&play, EVENT_EXIT, "forward", 60), 0);
    ck_assert_int_eq(play.player.status, PLAYER_FINISHED);
}
END_TEST

START_TEST(the_last_treasure_and_the_exit_may_come_on_one_tick)
{
    PLAY(play, FLOOR "object exit 0 1 0\nobject treasure 0 1 0");
    ck_assert_int_eq(play_until(&play, EVENT_EXIT, "wait", 9), 1);
}
END_TEST

START_TEST(eggs_add_lives_up_to_nine_and_then_stay_put)
{
    PLAY(play, FLOOR "repeat 7 0 0 1\nobject egg 0 1 1\nend");
    play_hold(&play, 100, "forward");
    ck_assert_int_eq(play.player.lives, 9);
    ck_assert_int_eq(play.counts[EVENT_EGG], 6);
    play_hold(&play, 1, "respawn");
    ck_assert_int_gt(play_until(&play, EVENT_EGG, "forward", 100), 60);
}
END_TEST

START_TEST(a_shield_lasts_five_seconds)
{
    PLAY(play, FLOOR "object mine 0 1 0\nobject shield 0 1 0\nblock 0 0 0 lava");
    ck_assert_int_eq(play_until(&play, EVENT_SHIELD, "wait", 9), 1);
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 999), 300);
}
END_TEST

START_TEST(one_key_of_each_colour_can_be_held)
{
    PLAY(play, FLOOR "repeat 2 0 0 0\nobject key-red 0 1 0\nobject key-green 0 1 0\nobject "
                     "key-blue 0 1 0\nend\nblock 1 1 0 door-green");
    play_hold(&play, 9, "wait");
    ck_assert_int_eq(play.progress.values[SLOT_KEYS], 7);
    ck_assert_int_eq(play.counts[EVENT_KEY], 1);
    play_hold(&play, 9, "strafe-right");
    ck_assert_int_eq(play.counts[EVENT_KEY], 2);
}
END_TEST

START_TEST(a_racers_respawn_is_at_the_newest_checkpoint)
{
    RACE(play, FLOOR "object checkpoint 0 1 5 yaw 180\nobject checkpoint 0 1 2\nblock 0 0 -2 lava");
    play_hold(&play, 60, "forward");
    play_until(&play, EVENT_RESPAWN, "back", 200);
    ck_assert_int_eq(play.counts[EVENT_CHECKPOINT], 2);
    ck_assert_feet(play, 0, 1, 5);
    ck_assert_int_eq(play.player.yaw, 18000);
}
END_TEST

static const struct {
    const char *kind;
    int32_t trip; /* Ticks for ten blocks at its own speed. */
    bool stomped;
} DANGERS[] = {
    { "mine", 400, false },     { "hanging-mine", 400, false }, { "moving-mine", 300, false },
    { "bulldozer", 896, true }, { "bird", 240, true },          { "fish", 452, true },
    { "slime", 600, true },
};

START_TEST(a_danger_hits_and_survives_it)
{
    PLAY(play, FLOOR "object %s 0 1 0", DANGERS[_i].kind);
    play_hold(&play, 121, "wait");
    ck_assert_int_eq(play.counts[EVENT_HIT], 2);
}
END_TEST

START_TEST(coming_down_defeats_an_enemy_but_not_a_mine)
{
    PLAY(play, FLOOR "spawn 0 4 0\nobject %s 0 1 0", DANGERS[_i].kind);
    ck_assert_int_gt(play_until(&play, DANGERS[_i].stomped ? EVENT_STOMP : EVENT_HIT, "wait", 40),
                     0);
    ck_assert_int_eq(play.player.rise, DANGERS[_i].stomped ? units(6.0 / 60) : 0);
    play_hold(&play, 200, "wait");
    ck_assert_int_eq(play.counts[EVENT_HIT] == 0, DANGERS[_i].stomped);
}
END_TEST

START_TEST(a_patrol_has_its_kinds_speed)
{
    PLAY(play, FLOOR "object %s 5 1 0 to 15 1 0", DANGERS[_i].kind);
    ck_assert_int_eq(play.world->objects[0].route.out, DANGERS[_i].trip);
}
END_TEST

START_TEST(a_stomp_needs_more_than_one_block_a_second)
{
    PLAY(play, "spawn 0 5 0\nobject bird 0 4.8 0");
    play.player.rise = -(units(1.0 / 60) + _i) + 44;
    ck_assert_int_eq(play_until(&play, _i ? EVENT_STOMP : EVENT_HIT, "wait", 1), 1);
}
END_TEST

START_TEST(a_patrol_comes_to_a_still_player)
{
    PLAY(play, FLOOR "object moving-mine 0 1.2 4 to 0 1.2 -4");
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 200), 95); /* 3.15 blocks at 2. */
}
END_TEST

START_TEST(a_slime_hits_only_in_its_rests_of_7_6_seconds)
{
    PLAY(play, FLOOR "object slime 0 1 2 to 0 1 0");
    ck_assert_int_eq(play_until(&play, EVENT_HIT, "wait", 999), 456 + 120);
}
END_TEST

static const struct {
    const char *route;
    int32_t ticks;
} TRIPS[] = {
    { "3 1 4 speed 1", 300 }, { "1 2 0 speed 1", 85 },       { "0 5 8 speed 1.5", 358 },
    { "0 1 1 speed 7", 9 },   { "0 1 0.67 speed 0.67", 60 }, { "0 1 0.0002 speed 60", 1 },
};

START_TEST(a_trip_is_rounded_up_and_has_no_rest)
{
    PLAY(play, FLOOR "object bulldozer 0 1 0 to %s", TRIPS[_i].route);
    const Route *route = &play.world->objects[0].route;
    ck_assert_int_eq(route->out, TRIPS[_i].ticks);
    ck_assert_vector(route_position(route, 0), 0, 1.5, 0);
    ck_assert(vec3_equal(route_position(route, TRIPS[_i].ticks), route->to));
    ck_assert_vector(route_position(route, 2 * TRIPS[_i].ticks), 0, 1.5, 0);
}
END_TEST

START_TEST(a_route_rests_travels_rests_and_returns)
{
    PLAY(play, FLOOR "object lift 0 1 0 to 4 1 0 speed 2 rest 1 head-start 0.5");
    static const int32_t CLOCKS[] = { -30, 30, 60, 150, 210, 240, 330, 420, -120 };
    static const double PLACES[] = { 0, 0, 1, 4, 4, 3, 0, 1, 3 };
    for (size_t i = 0; i < COUNT_OF(CLOCKS); i++) {
        ck_assert_vector(route_position(&play.world->objects[0].route, CLOCKS[i]), PLACES[i], 1.5,
                         0);
    }
}
END_TEST

static Vec3 point_near(Random *random, Vec3 point, int32_t spread)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        point.at[axis] += random_between(random, -spread, spread);
    }
    return point;
}

START_TEST(the_index_finds_in_order_all_that_a_full_search_does)
{
    Random random = { 1 };
    Object *objects = memory_new(MAX_OBJECTS, sizeof *objects);
    for (uint32_t i = 0; i < MAX_OBJECTS; i++) {
        const Vec3 from = point_near(&random, vec3_of(0, 256 * BLOCK, 0), 256 * BLOCK);
        objects[i].route =
            (Route){ from, point_near(&random, from, 30 * BLOCK), .out = 99, .back = 50 };
    }
    ObjectIndex index;
    object_index_init(&index, objects, MAX_OBJECTS);
    int32_t candidates = 0;
    for (int32_t clock = 0; clock < 1000; clock++) {
        const Route *route = &objects[random_between(&random, 0, MAX_OBJECTS - 1)].route;
        const Vec3 point = point_near(&random, route_position(route, clock), OBJECT_REACH);
        ObjectSearch search = object_search(&index, point);
        uint32_t found = 0;
        bool more = object_search_next(&search, &found);
        for (uint32_t i = 0; i < MAX_OBJECTS; i++) {
            const Vec3 gap = vec3_sub(route_position(&objects[i].route, clock), point);
            if (more && found == i) {
                more = object_search_next(&search, &found);
                candidates++;
            } else if (max_i32(abs(gap.x), max_i32(abs(gap.y), abs(gap.z))) <= OBJECT_REACH) {
                ck_abort_msg("object %u was missed at %d", i, clock);
            }
        }
    }
    ck_assert_int_lt(candidates, 5000);
    object_index_free(&index);
    free(objects);
}
END_TEST

START_TEST(the_last_of_4096_objects_and_changing_cells_work)
{
    PLAY(play, VOID "spawn 31 1 31\nfill -32 0 -32  31 0 31 bridge\nrepeat 64 1 0 0\nrepeat 64 0 0 "
                    "1\nobject treasure -32 1 -32\nend\nend");
    play_hold(&play, 1, "wait");
    const Moment now = play_moment(&play);
    ck_assert(object_is_spent(&now, 4095));
    play_hold(&play, 48, "wait");
    ck_assert(!play_is_solid(&play, 31, 0, 31) && play_is_solid(&play, 30, 0, 31));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("objects", the_last_treasure_and_the_exit_may_come_on_one_tick,
                 eggs_add_lives_up_to_nine_and_then_stay_put, a_shield_lasts_five_seconds,
                 one_key_of_each_colour_can_be_held, a_racers_respawn_is_at_the_newest_checkpoint,
                 a_patrol_comes_to_a_still_player, a_slime_hits_only_in_its_rests_of_7_6_seconds,
                 a_route_rests_travels_rests_and_returns,
                 the_index_finds_in_order_all_that_a_full_search_does,
                 the_last_of_4096_objects_and_changing_cells_work);
    suite_add_loop(suite, an_exit_opens_when_every_treasure_is_collected, 2);
    suite_add_loop(suite, a_danger_hits_and_survives_it, COUNT_OF(DANGERS));
    suite_add_loop(suite, coming_down_defeats_an_enemy_but_not_a_mine, COUNT_OF(DANGERS));
    suite_add_loop(suite, a_patrol_has_its_kinds_speed, COUNT_OF(DANGERS));
    suite_add_loop(suite, a_stomp_needs_more_than_one_block_a_second, 2);
    suite_add_loop(suite, a_trip_is_rounded_up_and_has_no_rest, COUNT_OF(TRIPS));
    return suite;
}
