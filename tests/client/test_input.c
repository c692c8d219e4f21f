#include "client/input/controls.h"
#include "client/input/legend.h"
#include "client/input/line_editor.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"

static const struct {
    SDL_Scancode key;
    Input input;
} KEYS[] = {
    { SDL_SCANCODE_W, { .forward = INPUT_FULL } },
    { SDL_SCANCODE_UP, { .forward = INPUT_FULL } },
    { SDL_SCANCODE_S, { .forward = -INPUT_FULL } },
    { SDL_SCANCODE_DOWN, { .forward = -INPUT_FULL } },
    { SDL_SCANCODE_A, { .strafe = -INPUT_FULL } },
    { SDL_SCANCODE_D, { .strafe = INPUT_FULL } },
    { SDL_SCANCODE_Q, { .turn = -KEY_TURN } },
    { SDL_SCANCODE_LEFT, { .turn = -KEY_TURN } },
    { SDL_SCANCODE_E, { .turn = KEY_TURN } },
    { SDL_SCANCODE_RIGHT, { .turn = KEY_TURN } },
    { SDL_SCANCODE_SPACE, { .buttons = BUTTON_JUMP } },
    { SDL_SCANCODE_C, { .buttons = BUTTON_DOWN } },
    { SDL_SCANCODE_LSHIFT, { .buttons = BUTTON_DOWN } },
    { SDL_SCANCODE_LCTRL, { 0 } },
    { SDL_SCANCODE_F, { .buttons = BUTTON_ACTION } },
    { SDL_SCANCODE_R, { .buttons = BUTTON_RESPAWN } },
    { SDL_SCANCODE_TAB, { 0 } },
    { SDL_SCANCODE_P, { 0 } },
};

static Handling usual(void)
{
    return (Handling){ DEFAULT_BINDINGS, .sensitivity = 100, .mouse_look = true };
}

static Control send(Controls *controls, SDL_Event event)
{
    const Handling handling = usual();
    return controls_handle(controls, &handling, &event);
}

static Control key(Controls *controls, uint32_t type, SDL_Scancode code)
{
    return send(controls, (SDL_Event){ .key = { .type = type, .keysym.scancode = code } });
}

static Input take(Controls *controls, Steering steering)
{
    const Handling handling = usual();
    return controls_take_input(controls, &handling,
                               (Bearings){ steering, .player = &(Player){ .yaw = 0 } });
}

static bool gives(Controls *controls, Input input)
{
    return input_equal(take(controls, STEERING_CHASE), input);
}

START_TEST(a_key_acts_while_it_is_held)
{
    Controls controls = { 0 };
    key(&controls, SDL_KEYDOWN, KEYS[_i].key);
    ck_assert(gives(&controls, KEYS[_i].input));
    ck_assert(gives(&controls, KEYS[_i].input));
    key(&controls, SDL_KEYUP, KEYS[_i].key);
    ck_assert(gives(&controls, (Input){ 0 }));
}
END_TEST

START_TEST(a_tap_between_two_ticks_counts_once)
{
    Controls controls = { 0 };
    ck_assert_int_eq(key(&controls, SDL_KEYDOWN, SDL_SCANCODE_SPACE), CONTROL_JUMP);
    key(&controls, SDL_KEYUP, SDL_SCANCODE_SPACE);
    ck_assert(gives(&controls, (Input){ .buttons = BUTTON_JUMP }));
    ck_assert(gives(&controls, (Input){ 0 }));
}
END_TEST

START_TEST(keys_that_share_a_control_neither_add_up_nor_release_each_other)
{
    Controls controls = { 0 };
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_W);
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_UP);
    ck_assert(gives(&controls, (Input){ .forward = INPUT_FULL }));
    key(&controls, SDL_KEYUP, SDL_SCANCODE_W);
    ck_assert(controls_holds(&controls, CONTROL_FORWARD));
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_S);
    ck_assert(gives(&controls, (Input){ 0 }));
}
END_TEST

START_TEST(side_on_the_strafing_keys_go_left_and_right)
{
    Controls controls = { 0 };
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_A);
    ck_assert(input_equal(take(&controls, STEERING_SIDE), (Input){ .turn = -KEY_TURN }));
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    ck_assert(input_equal(take(&controls, STEERING_SIDE), (Input){ .turn = -KEY_TURN }));
}
END_TEST

static const uint8_t LOSSES[] = { SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_HIDDEN,
                                  SDL_WINDOWEVENT_MINIMIZED };

START_TEST(losing_the_window_releases_the_keys)
{
    Controls controls = { 0 };
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_W);
    send(&controls, (SDL_Event){ .window = { SDL_WINDOWEVENT, .event = LOSSES[_i] } });
    ck_assert(gives(&controls, (Input){ 0 }));
}
END_TEST

static const struct {
    SDL_Keysym key;
    Control control;
} REMAPPED[] = {
    { { SDL_SCANCODE_CAPSLOCK, .sym = SDLK_RETURN }, CONTROL_CHAT },
    { { SDL_SCANCODE_F9, .sym = SDLK_F1 }, CONTROL_VOTE_YES },
    { { SDL_SCANCODE_TAB, .sym = SDLK_RETURN }, CONTROL_SCORES }, /* A bound place comes first. */
    { { SDL_SCANCODE_W, .sym = SDLK_z }, CONTROL_FORWARD },       /* AZERTY. */
    { { SDL_SCANCODE_Z, .sym = SDLK_w }, CONTROL_NONE },
};

START_TEST(a_key_that_was_made_into_a_bound_one_acts_as_it)
{
    Controls controls = { 0 };
    SDL_Event event = { .key = { SDL_KEYDOWN, .keysym = REMAPPED[_i].key } };
    ck_assert_int_eq(send(&controls, event), REMAPPED[_i].control);
    event.type = SDL_KEYUP;
    send(&controls, event);
    ck_assert(!controls_holds(&controls, REMAPPED[_i].control));
}
END_TEST

START_TEST(a_flick_of_the_mouse_arrives_whole_over_several_ticks)
{
    Controls controls = { 0 };
    send(&controls, (SDL_Event){ .motion = { SDL_MOUSEMOTION, .xrel = 500 } });
    int32_t turned = 0;
    for (int32_t tick = 0; tick < 5; tick++) {
        const Input input = take(&controls, STEERING_CHASE);
        ck_assert_int_le(input.turn, MAX_TURN);
        turned += input.turn;
    }
    ck_assert_int_le(abs(turned - 70 * DEGREE), 1);
}
END_TEST

START_TEST(dragging_orbits_the_camera_and_walking_brings_it_back)
{
    const Handling handling = usual();
    Controls controls = { 0 };
    CameraInput camera_input = { 0 };
    send(&controls, (SDL_Event){ .button = { SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT } });
    send(&controls, (SDL_Event){ .motion = { SDL_MOUSEMOTION, .xrel = 500 } });
    send(&controls, (SDL_Event){ .button = { SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT } });
    controls_steer_camera(&controls, &handling, &camera_input, 1);
    ck_assert(gives(&controls, (Input){ 0 }));
    ck_assert_float_eq_tol(camera_input.yaw, 70, 0.1F);
    key(&controls, SDL_KEYDOWN, SDL_SCANCODE_W);
    controls_steer_camera(&controls, &handling, &camera_input, 2);
    ck_assert_float_eq_tol(camera_input.yaw, 0, 0.1F);
}
END_TEST

START_TEST(a_full_diagonal_is_as_fast_as_two_keys)
{
    const Stick stick = stick_shaped(23170, -23170);
    ck_assert_float_eq(stick.x, 1);
    ck_assert_float_eq(stick.y, -1);
}
END_TEST

static Input poll_pads(Gamepads *pads)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepads_notice(pads, &event);
    }
    return take(&(Controls){ .pad = gamepads_read(pads) }, STEERING_CHASE);
}

START_TEST(a_pad_can_be_replugged_and_a_slight_tilt_does_nothing)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ck_assert_int_eq(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    Gamepads pads = { 0 };
    for (int32_t plugging = 0; plugging < 2 * MAX_PADS; plugging++) {
        const int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        poll_pads(&pads);
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        ck_assert_ptr_nonnull(pad);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN * 15 / 100);
        ck_assert(input_equal(poll_pads(&pads), (Input){ 0 }));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        ck_assert(input_equal(poll_pads(&pads),
                              (Input){ .forward = INPUT_FULL, .buttons = BUTTON_JUMP }));
        SDL_JoystickDetachVirtual(index);
        ck_assert(input_equal(poll_pads(&pads), (Input){ 0 }));
    }
    gamepads_close(&pads);
    SDL_Quit();
}
END_TEST

START_TEST(hints_name_the_pads_buttons_while_it_is_in_hand)
{
    Gamepads pads = { 0 };
    gamepads_notice(&pads, &(SDL_Event){ .caxis = { SDL_CONTROLLERAXISMOTION, .value = 3000 } });
    ck_assert_int_eq(pads.in_hand, PAD_UNUSED);
    gamepads_notice(&pads, &(SDL_Event){ .caxis = { SDL_CONTROLLERAXISMOTION, .value = -30000 } });
    KeyLabel label = legend_label((Legend){ &DEFAULT_BINDINGS, .pad = pads.in_hand }, CONTROL_DOWN);
    ck_assert_str_eq(label.text, "B");
    label = legend_label((Legend){ &DEFAULT_BINDINGS, .pad = PAD_SHAPES }, CONTROL_ACTION);
    ck_assert_str_eq(label.text, "Square");
    gamepads_notice(&pads, &(SDL_Event){ .type = SDL_KEYDOWN });
    label = legend_label((Legend){ &DEFAULT_BINDINGS, .pad = pads.in_hand }, CONTROL_DOWN);
    ck_assert_str_eq(label.text, "C");
}
END_TEST

START_TEST(the_button_that_closes_a_menu_counts_only_when_pressed_again)
{
    const PadState b = { .held = 1U << gamepad_control(SDL_CONTROLLER_BUTTON_B) };
    Controls controls = { 0 };
    controls_set_pad(&controls, (PadState){ 0 }, true);
    controls_set_pad(&controls, b, false);
    ck_assert(gives(&controls, (Input){ 0 }));
    controls_set_pad(&controls, (PadState){ 0 }, false);
    controls_set_pad(&controls, b, false);
    ck_assert(gives(&controls, (Input){ .buttons = BUTTON_DOWN }));
}
END_TEST

START_TEST(a_line_holds_only_whole_characters)
{
    LineEditor editor = { 0 };
    line_editor_erase(&editor);
    line_editor_type(&editor, "aé♥\nmore");
    line_editor_erase(&editor);
    ck_assert_str_eq(editor.text, "aé");
    line_editor_type(&editor, "a");
    for (int32_t i = 0; i < CHAT_BYTES; i++) {
        line_editor_type(&editor, "♥");
    }
    ck_assert_uint_eq(strlen(editor.text), 4 + (CHAT_BYTES - 5) / 3 * 3);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("input", a_tap_between_two_ticks_counts_once,
                            keys_that_share_a_control_neither_add_up_nor_release_each_other,
                            side_on_the_strafing_keys_go_left_and_right,
                            a_flick_of_the_mouse_arrives_whole_over_several_ticks,
                            dragging_orbits_the_camera_and_walking_brings_it_back,
                            a_full_diagonal_is_as_fast_as_two_keys,
                            a_pad_can_be_replugged_and_a_slight_tilt_does_nothing,
                            hints_name_the_pads_buttons_while_it_is_in_hand,
                            the_button_that_closes_a_menu_counts_only_when_pressed_again,
                            a_line_holds_only_whole_characters);
    suite_add_loop(suite, a_key_acts_while_it_is_held, COUNT_OF(KEYS));
    suite_add_loop(suite, losing_the_window_releases_the_keys, COUNT_OF(LOSSES));
    suite_add_loop(suite, a_key_that_was_made_into_a_bound_one_acts_as_it, COUNT_OF(REMAPPED));
    return suite;
}
