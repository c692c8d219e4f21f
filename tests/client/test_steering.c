/* From keys, stick and mouse, through the real simulation, to what becomes of the player. */
#include "client/input/controls.h"
#include "shared/base/memory.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

#define GROUND "movement compact\nfill -20 0 -5 20 0 5 stone\n"
#define SIDE_ON GROUND "camera side\ncontacts original\nspawn 0 1 0 90\n"

static void hold(Studio *studio, Controls *controls, int32_t ticks)
{
    const Handling handling = { DEFAULT_BINDINGS, .sensitivity = 100 };
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Bearings bearings = { controls_steering(studio->world, &studio->player),
                                    studio->view.pose.yaw, &studio->player };
        controls_steer_camera(controls, &handling, &studio->camera.camera_input,
                              1.0F / TICKS_PER_SECOND);
        studio_step(studio, controls_take_input(controls, &handling, bearings), 1);
    }
}

static void hold_keys(Studio *studio, ControlSet keys, int32_t ticks)
{
    hold(studio, &(Controls){ .keyboard.held = { keys } }, ticks);
}

static const struct {
    Controls up, down;
} HANDS[] = {
    { { .keyboard.held = { 1U << CONTROL_FORWARD } }, { .keyboard.held = { 1U << CONTROL_BACK } } },
    { { .keyboard.held = { 1U << CONTROL_JUMP } }, { .keyboard.held = { 1U << CONTROL_DOWN } } },
    { { .pad.move = { 0.2F, -1 } }, { .pad.move = { -0.2F, 1 } } },
};

static const char *const ALOFT[] = {
    SIDE_ON "object helicopter 0 1 0\n",
    SIDE_ON "object hovercraft 0 1 0\n",
    SIDE_ON "fill -3 1 0 3 9 0 water\n",
};

START_TEST(side_on_up_goes_straight_up_and_down_comes_down)
{
    Studio *studio = studio_open(ALOFT[(size_t)_i / COUNT_OF(HANDS)]);
    Controls up = HANDS[(size_t)_i % COUNT_OF(HANDS)].up;
    Controls down = HANDS[(size_t)_i % COUNT_OF(HANDS)].down;
    hold_keys(studio, 1U << CONTROL_ACTION, 1);
    hold(studio, &up, 60);
    ck_assert_int_gt(studio->player.position.y, (int64_t)2 * BLOCK);
    hold(studio, &down, 150);
    ck_assert(vec3_equal(studio->player.position, vec3_of(0, BLOCK, 0)));
    studio_close(studio);
}
END_TEST

START_TEST(side_on_up_climbs_stacked_bars_and_down_drops_from_them)
{
    Studio *studio = studio_open(SIDE_ON "fill 0 3 0 0 5 0 bar\n");
    Controls up = HANDS[_i].up;
    Controls down = HANDS[_i].down;
    hold_keys(studio, 1U << CONTROL_JUMP, 1);
    hold_keys(studio, 0, 40);
    ck_assert_int_eq(studio->player.form, FORM_HANGING);
    const int32_t first = studio->player.position.y;
    hold(studio, &up, 60);
    ck_assert_int_eq(studio->player.form, FORM_HANGING);
    ck_assert(vec3_equal(studio->player.position, vec3_of(0, first + BLOCK, 0)));
    hold(studio, &down, 60);
    ck_assert_int_eq(studio->player.action, ACTION_CROUCH);
    studio_close(studio);
}
END_TEST

START_TEST(side_on_up_hurries_a_balloon)
{
    Studio *studio = studio_open(SIDE_ON "object wasp 0 1 0\n");
    Controls up = HANDS[_i].up;
    hold_keys(studio, 0, 90);
    const int32_t drifting = studio->player.rise;
    hold(studio, &up, 60);
    ck_assert(drifting > 0 && studio->player.rise > drifting && studio->player.position.x == 0);
    studio_close(studio);
}
END_TEST

START_TEST(side_on_a_stick_held_down_and_away_pulls_and_a_straying_one_does_not)
{
    Studio *studio = studio_open(SIDE_ON "object crate 1 1 0\n");
    hold_keys(studio, 1U << CONTROL_STRAFE_RIGHT, 10);
    hold(studio, &(Controls){ .pad.move = { -1, 1 } }, 30);
    ck_assert_int_eq(studio->player.action, ACTION_PULL);
    hold(studio, &(Controls){ .pad.move = { -1, 0.5F } }, 2);
    ck_assert_int_eq(studio->player.action, ACTION_MARCH);
    studio_close(studio);
}
END_TEST

static const struct {
    const char *world;
    int32_t yaw; /* Degrees, after a flick of 70 to the right. */
} FLICKS[] = {
    { GROUND "spawn 0 1 0\n", 70 },
    { GROUND "spawn 0 1 0\nobject inverter 0 1 0\n", 290 },
    { GROUND "spawn 0 1 0\nobject potion 0 1 0\n", 0 }, /* Held still, and no lurch afterwards. */
};

START_TEST(after_a_flick_the_camera_is_behind_the_player)
{
    Studio *studio = studio_open(FLICKS[_i].world);
    hold_keys(studio, 1U << CONTROL_ACTION, 2);
    hold(studio, &(Controls){ .turn = 70 }, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(studio->player.yaw, (int64_t)FLICKS[_i].yaw * DEGREE);
    ck_assert_float_eq_tol(remainderf(studio->view.pose.yaw - (float)FLICKS[_i].yaw, 360), 0, 0.1F);
    studio_close(studio);
}
END_TEST

#define FIELD "movement compact\nfill -30 0 -30 30 0 30 stone\nspawn 0 1 0 40\n"

static const struct {
    const char *world;
    Form form;
    float mirror;
} GOERS[] = {
    { FIELD, FORM_FOOT, 1 },
    { FIELD "fill -30 1 -30 30 3 30 water\n", FORM_FOOT, 1 },
    { FIELD "object inverter 0 1 0\n", FORM_FOOT, -1 },
    { FIELD "object jeep 0 1 0\n", FORM_JEEP, 1 },
    { FIELD "object skateboard 0 1 0\n", FORM_SKATEBOARD, 1 },
    { FIELD "object helicopter 0 1 0\n", FORM_HELICOPTER, 1 },
    { FIELD "object hovercraft 0 1 0\n", FORM_HOVERCRAFT, 1 },
    { FIELD "object wasp 0 1 0\n", FORM_BALLOON, 1 },
};

static float degrees_apart(float a, float b)
{
    return fabsf(remainderf(a - b, 360));
}

static void steer_four_ways(Studio *studio, size_t goer)
{
    static const Stick STICKS[] = { { 1, 0 }, { 0, 1 }, { -1, -1 }, { 0, -0.6F } };
    hold_keys(studio, 1U << CONTROL_ACTION, 1);
    hold_keys(studio, 0, 70);
    ck_assert_int_eq(studio->player.form, GOERS[goer].form);
    for (const Stick *stick = STICKS; stick < STICKS + COUNT_OF(STICKS); stick++) {
        const bool hovers = GOERS[goer].form == FORM_HOVERCRAFT;
        Controls controls = { .pad = { *stick, .held = (ControlSet)hovers << CONTROL_JUMP } };
        hold(studio, &controls, 90);
        const Vec3 from = studio->player.position;
        hold(studio, &controls, 2);
        const Vec3 step = vec3_sub(studio->player.position, from);
        const float wanted =
            studio->view.pose.yaw + glm_deg(atan2f(GOERS[goer].mirror * stick->x, -stick->y));
        ck_assert(step.x != 0 || step.z != 0);
        ck_assert_float_lt(degrees_apart(glm_deg(atan2f((float)step.x, (float)step.z)), wanted), 5);
        ck_assert_float_lt(degrees_apart((float)studio->player.yaw / DEGREE, wanted), 5);
    }
}

START_TEST(in_any_form_the_player_goes_and_faces_where_the_stick_points_on_the_screen)
{
    Studio *studio = studio_open(FIELD);
    for (size_t goer = 0; goer < COUNT_OF(GOERS); goer++) {
        studio_change_world(studio, GOERS[goer].world);
        steer_four_ways(studio, goer);
    }
    studio_close(studio);
}
END_TEST

static float pace(Studio *studio, Controls controls)
{
    hold(studio, &controls, 30);
    const Vec3 from = studio->player.position;
    hold(studio, &controls, 2);
    const Vec3 step = vec3_sub(studio->player.position, from);
    return hypotf((float)step.x, (float)step.z);
}

START_TEST(a_full_tilt_in_any_direction_is_as_fast_as_the_forward_key)
{
    Studio *studio = studio_open(FIELD);
    const float by_key = pace(studio, (Controls){ .keyboard.held = { 1U << CONTROL_FORWARD } });
    ck_assert_float_eq_tol(pace(studio, (Controls){ .pad.move = { 0, -1 } }) / by_key, 1, 0.02F);
    ck_assert_float_eq_tol(pace(studio, (Controls){ .pad.move = { 1, -1 } }) / by_key, 1, 0.02F);
    studio_close(studio);
}
END_TEST

START_TEST(a_walker_sets_off_toward_the_camera_at_once_and_it_stays_until_a_key_is_pressed)
{
    Studio *studio = studio_open(GROUND "spawn 0 1 0\n");
    Controls back = { .pad.move = { 0, 1 } };
    hold(studio, &back, 1);
    ck_assert(studio->player.position.z < 0 && abs(studio->player.position.x) < BLOCK / 100);
    hold(studio, &back, 30);
    hold_keys(studio, 0, 60);
    ck_assert_float_lt(degrees_apart(studio->view.pose.yaw, 0), 3);
    hold_keys(studio, 1U << CONTROL_FORWARD, 40);
    ck_assert_float_lt(degrees_apart(studio->view.pose.yaw, 180), 3);
    studio_close(studio);
}
END_TEST

START_TEST(the_look_stick_orbits_and_turns_the_player_only_if_that_is_set)
{
    Studio *studio = studio_open(GROUND "spawn 0 1 0\n");
    Controls look = { .pad.look = { 1, 0 } };
    hold(studio, &look, 30);
    ck_assert_int_eq(studio->player.yaw, 0);
    hold(studio, &(Controls){ .pad.move = { 0, -1 } }, 30);
    ck_assert_float_lt(degrees_apart(studio->view.pose.yaw, 90), 3);
    ck_assert_float_lt(degrees_apart((float)studio->player.yaw / DEGREE, 90), 3);

    const Handling old = { .sensitivity = 100, .stick_turns = true };
    look.pad.move.x = 1;
    ck_assert(input_equal(controls_take_input(&look, &old, (Bearings){ .player = &studio->player }),
                          (Input){ .strafe = INPUT_FULL, .turn = KEY_TURN }));
    studio_close(studio);
}
END_TEST

START_TEST(a_straying_stick_pushes_and_pulls_a_crate_straight)
{
    Studio *studio = studio_open(GROUND "spawn 0 1 0\nobject crate 0 1 1\n");
    hold(studio, &(Controls){ .pad.move = { 0.3F, -1 } }, 120);
    ck_assert_int_eq(studio->player.action, ACTION_PUSH);
    const Vec3 pushed = studio->player.position;
    ck_assert(pushed.z > BLOCK && abs(pushed.x) < BLOCK / 4);
    hold(studio, &(Controls){ .pad = { { 0.3F, 1 }, .held = 1U << CONTROL_DOWN } }, 90);
    ck_assert_int_eq(studio->player.action, ACTION_PULL);
    ck_assert_int_lt(studio->player.position.z, pushed.z - BLOCK / 4);
    studio_close(studio);
}
END_TEST

START_TEST(a_straying_stick_keeps_to_a_bar)
{
    Studio *studio = studio_open(GROUND "spawn 0 1 0\nfill 0 3 0 9 3 0 bar\n");
    hold_keys(studio, 1U << CONTROL_JUMP, 1);
    hold_keys(studio, 0, 40);
    hold(studio, &(Controls){ .pad.move = { 1, -0.4F } }, 180);
    ck_assert_int_eq(studio->player.form, FORM_HANGING);
    ck_assert_int_gt(studio->player.position.x, (int64_t)4 * BLOCK);
    studio_close(studio);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "steering", side_on_a_stick_held_down_and_away_pulls_and_a_straying_one_does_not,
        a_walker_sets_off_toward_the_camera_at_once_and_it_stays_until_a_key_is_pressed,
        the_look_stick_orbits_and_turns_the_player_only_if_that_is_set,
        a_straying_stick_pushes_and_pulls_a_crate_straight, a_straying_stick_keeps_to_a_bar,
        a_full_tilt_in_any_direction_is_as_fast_as_the_forward_key,
        in_any_form_the_player_goes_and_faces_where_the_stick_points_on_the_screen);
    suite_add_loop(suite, side_on_up_goes_straight_up_and_down_comes_down,
                   COUNT_OF(ALOFT) * COUNT_OF(HANDS));
    suite_add_loop(suite, side_on_up_climbs_stacked_bars_and_down_drops_from_them, COUNT_OF(HANDS));
    suite_add_loop(suite, side_on_up_hurries_a_balloon, COUNT_OF(HANDS));
    suite_add_loop(suite, after_a_flick_the_camera_is_behind_the_player, COUNT_OF(FLICKS));
    return suite;
}
