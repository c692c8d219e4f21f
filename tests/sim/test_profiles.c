/* The numbers of each movement profile, measured by playing. */
#include "tests/sim/play.h"

typedef struct Expected {
    const char *name;
    double width, height;
    double walk, gravity, jump, fastest_fall; /* Blocks and seconds. */
    double danger_radius;
    double jump_height;
    int32_t landing_tick;
    int32_t ticks_to_fall_out;
    bool steps_up;
    bool walks_first; /* And applies gravity after a jump, not before. */
} Expected;

static const Expected EXPECTED[PROFILE_COUNT] = {
    { "classic", 0.70, 1.40, 5.5, 22, 10, 30, 0.85, 2.3567, 56, 60, false, false },
    { "stepper", 0.70, 1.40, 5.5, 25, 12, 10, 0.85, 2.7806, 57, 78, true, true },
    { "compact", 0.56, 0.73, 2.5, 25, 12, 10, 0.45, 2.7806, 57, 78, false, true },
};

#define PLAY_PROFILE(text)                    \
    const Expected *expected = &EXPECTED[_i]; \
    PLAY(play, "movement %s\n" text, expected->name)

START_TEST(the_body_stops_flush_with_walls_on_all_four_sides)
{
    PLAY_PROFILE("fill -2 0 -2  2 3 2 stone\nfill -1 1 -1  1 3 1 air\nspawn 0 1 0");
    const double reach = 1.5 - expected->width / 2;
    play_hold(&play, 90, "forward strafe-right");
    ck_assert_feet(play, reach, 1, reach);
    play_hold(&play, 90, "back strafe-left");
    ck_assert_feet(play, -reach, 1, -reach);
}
END_TEST

START_TEST(the_head_stops_flush_with_a_ceiling_and_the_rise_ends)
{
    PLAY_PROFILE(FLOOR "block 0 3 0 stone");
    play_hold(&play, 1, "jump");
    while (play.player.rise > 0) {
        play_hold(&play, 1, "wait");
    }
    ck_assert_feet(play, 0, 3 - expected->height, 0);
    ck_assert_int_lt(play.player.clock, 10);
}
END_TEST

START_TEST(walking_starts_and_stops_at_once)
{
    PLAY_PROFILE(FLOOR);
    ck_assert_vector(play_velocity(&play, "forward"), 0, 0, expected->walk / 60);
    play_hold(&play, 59, "forward");
    play_hold(&play, 5, "wait");
    ck_assert_feet(play, 0, 1, expected->walk);
}
END_TEST

START_TEST(a_fall_speeds_up_by_gravity_to_the_fastest)
{
    PLAY_PROFILE("spawn 0 99 0");
    ck_assert_vector(play_velocity(&play, "wait"), 0, -expected->gravity / 3600, 0);
    ck_assert_vector(play_velocity(&play, "wait"), 0, -2 * expected->gravity / 3600, 0);
    play_hold(&play, 100, "wait");
    ck_assert_vector(play_velocity(&play, "wait"), 0, -expected->fastest_fall / 60, 0);
}
END_TEST

START_TEST(a_standing_jump_has_its_speed_height_and_length)
{
    PLAY_PROFILE(FLOOR);
    const double first =
        expected->jump / 60 - (expected->walks_first ? expected->gravity / 3600 : 0);
    ck_assert_vector(play_velocity(&play, "jump"), 0, first, 0);
    ck_assert_int_eq(play.counts[EVENT_JUMP], 1);
    ck_assert_int_eq(play_peak(&play, 39, "wait"), units(1 + expected->jump_height));
    ck_assert_int_eq(40 + play_until(&play, EVENT_LAND, "wait", 60), expected->landing_tick);
    ck_assert_feet(play, 0, 1, 0);
}
END_TEST

START_TEST(falling_from_1_to_below_minus_10_takes_its_ticks)
{
    PLAY_PROFILE(VOID "spawn 0 1 0");
    ck_assert_int_eq(play_until(&play, EVENT_FALL, "wait", 99), expected->ticks_to_fall_out);
    ck_assert_int_eq(play.player.lives, 2);
}
END_TEST

START_TEST(only_stepper_walks_up_one_block)
{
    PLAY_PROFILE(FLOOR "fill 0 1 1  0 1 20 stone");
    play_hold(&play, 60, "forward");
    ck_assert_feet(play, 0, expected->steps_up ? 2 : 1,
                   expected->steps_up ? 5.5 : 0.5 - expected->width / 2);
    ck_assert_int_eq(play.counts[EVENT_JUMP] + play.counts[EVENT_LAND], 0);
}
END_TEST

START_TEST(the_order_of_a_tick_decides_whether_a_corner_is_cleared)
{
    /* Flush with a ledge and just above it, the body is over it only if it walks before it falls.
     */
    PLAY_PROFILE(FLOOR "block 0 1 1 stone");
    play.player.position = vec3_of(0, units(2) + 1, units(0.5 - expected->width / 2));
    play.player.on_ground = false;
    play_hold(&play, 1, "forward");
    ck_assert_int_eq(play.player.on_ground, expected->walks_first);
}
END_TEST

START_TEST(x_moves_before_z)
{
    PLAY_PROFILE(FLOOR "fill 1 1 1  1 2 1 stone");
    const double flush = 0.5 - expected->width / 2;
    play.player.position = vec3_of(units(flush), units(1), units(flush));
    ck_assert_vector(play_velocity(&play, "forward strafe-right"), expected->walk / 60, 0, 0);
}
END_TEST

/* Whether a still body is touched by an object that is this many units from its centre. */
static bool is_touched(const Expected *expected, const char *kind, Event event, Vec3 gap)
{
    PLAY(play, FLOOR "movement %s\nobject %s %f %f %f", expected->name, kind, gap.x / 7200.0,
         0.5 + expected->height / 2 + gap.y / 7200.0, gap.z / 7200.0);
    return play_until(&play, event, "wait", 1) == 1;
}

START_TEST(contact_is_a_sphere_about_the_centre_exact_to_the_unit)
{
    const Expected *expected = &EXPECTED[_i];
    const struct {
        const char *kind;
        Event event;
        double radius;
    } cases[] = {
        { "treasure", EVENT_TREASURE, 0.85 },
        { "exit", EVENT_EXIT, 0.85 },
        { "mine", EVENT_HIT, expected->danger_radius },
        { "bulldozer", EVENT_HIT, expected->danger_radius },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int32_t r = units(cases[i].radius);
        const Vec3 rims[] = { vec3_of(r, 0, 0), vec3_of(0, r, 0),
                              vec3_of(r * 3 / 5, 0, -r * 4 / 5) };
        for (size_t j = 0; j < COUNT_OF(rims); j++) {
            const Vec3 inside = vec3_sub(rims[j], vec3_of(rims[j].x > 0, rims[j].y > 0, 0));
            ck_assert(!is_touched(expected, cases[i].kind, cases[i].event, rims[j]));
            ck_assert(is_touched(expected, cases[i].kind, cases[i].event, inside));
        }
    }
}
END_TEST

START_TEST(the_default_is_classic_and_a_host_may_override_the_world)
{
    PLAY(play, FLOOR);
    ck_assert_ptr_eq(play.stage.profile, &PROFILES[PROFILE_CLASSIC]);
    SCOPED_PLAY other =
        play_in(world_from_text(FLOOR "movement stepper"), PROFILE_COMPACT, MODE_COOP);
    ck_assert_vector(play_velocity(&other, "forward"), 0, 0, 2.5 / 60);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("profiles", the_default_is_classic_and_a_host_may_override_the_world);
    suite_add_loop(suite, the_body_stops_flush_with_walls_on_all_four_sides, PROFILE_COUNT);
    suite_add_loop(suite, the_head_stops_flush_with_a_ceiling_and_the_rise_ends, PROFILE_COUNT);
    suite_add_loop(suite, walking_starts_and_stops_at_once, PROFILE_COUNT);
    suite_add_loop(suite, a_fall_speeds_up_by_gravity_to_the_fastest, PROFILE_COUNT);
    suite_add_loop(suite, a_standing_jump_has_its_speed_height_and_length, PROFILE_COUNT);
    suite_add_loop(suite, falling_from_1_to_below_minus_10_takes_its_ticks, PROFILE_COUNT);
    suite_add_loop(suite, only_stepper_walks_up_one_block, PROFILE_COUNT);
    suite_add_loop(suite, the_order_of_a_tick_decides_whether_a_corner_is_cleared, PROFILE_COUNT);
    suite_add_loop(suite, x_moves_before_z, PROFILE_COUNT);
    suite_add_loop(suite, contact_is_a_sphere_about_the_centre_exact_to_the_unit, PROFILE_COUNT);
    return suite;
}
