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
        const Steering steering = controls_steering(studio->world, &studio->player);
        studio_step(studio, controls_take_input(controls, &handling, steering), 1);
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
    ck_assert_int_gt(studio->player.position.y, 2 * BLOCK);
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
    ck_assert_int_eq(studio->player.yaw, FLICKS[_i].yaw * DEGREE);
    ck_assert_float_eq_tol(remainderf(studio->view.pose.yaw - (float)FLICKS[_i].yaw, 360), 0, 0.1F);
    studio_close(studio);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("steering", side_on_a_stick_held_down_and_away_pulls_and_a_straying_one_does_not);
    suite_add_loop(suite, side_on_up_goes_straight_up_and_down_comes_down,
                   COUNT_OF(ALOFT) * COUNT_OF(HANDS));
    suite_add_loop(suite, side_on_up_climbs_stacked_bars_and_down_drops_from_them, COUNT_OF(HANDS));
    suite_add_loop(suite, side_on_up_hurries_a_balloon, COUNT_OF(HANDS));
    suite_add_loop(suite, after_a_flick_the_camera_is_behind_the_player, COUNT_OF(FLICKS));
    return suite;
}
