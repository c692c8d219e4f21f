#include "client/input/keyboard.h"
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
    { SDL_SCANCODE_F, { .buttons = BUTTON_ACTION } },
    { SDL_SCANCODE_R, { .buttons = BUTTON_RESPAWN } },
    { SDL_SCANCODE_TAB, { 0 } },
    { SDL_SCANCODE_P, { 0 } },
};

static bool gives(Keyboard *keyboard, Input input)
{
    return input_equal(keyboard_take_input(keyboard, false), input);
}

START_TEST(a_key_acts_while_it_is_held)
{
    Keyboard keyboard = { 0 };
    keyboard_press(&keyboard, KEYS[_i].key);
    ck_assert(gives(&keyboard, KEYS[_i].input));
    ck_assert(gives(&keyboard, KEYS[_i].input));
    keyboard_release(&keyboard, KEYS[_i].key);
    ck_assert(gives(&keyboard, (Input){ 0 }));
}
END_TEST

START_TEST(a_tap_between_two_ticks_counts_once)
{
    Keyboard keyboard = { 0 };
    keyboard_press(&keyboard, SDL_SCANCODE_SPACE);
    keyboard_release(&keyboard, SDL_SCANCODE_SPACE);
    ck_assert(gives(&keyboard, (Input){ .buttons = BUTTON_JUMP }));
    ck_assert(gives(&keyboard, (Input){ 0 }));
}
END_TEST

START_TEST(keys_that_share_a_control_neither_add_up_nor_release_each_other)
{
    Keyboard keyboard = { 0 };
    keyboard_press(&keyboard, SDL_SCANCODE_W);
    keyboard_press(&keyboard, SDL_SCANCODE_UP);
    ck_assert(gives(&keyboard, (Input){ .forward = INPUT_FULL }));
    keyboard_release(&keyboard, SDL_SCANCODE_W);
    ck_assert(keyboard_holds(&keyboard, CONTROL_FORWARD));
    keyboard_press(&keyboard, SDL_SCANCODE_S);
    ck_assert(gives(&keyboard, (Input){ 0 }));
}
END_TEST

START_TEST(side_on_the_strafing_keys_go_left_and_right)
{
    Keyboard keyboard = { 0 };
    keyboard_press(&keyboard, SDL_SCANCODE_A);
    ck_assert(input_equal(keyboard_take_input(&keyboard, true), (Input){ .turn = -KEY_TURN }));
    keyboard_press(&keyboard, SDL_SCANCODE_LEFT);
    ck_assert(input_equal(keyboard_take_input(&keyboard, true), (Input){ .turn = -KEY_TURN }));
}
END_TEST

START_TEST(chat_and_votes_have_keys)
{
    Keyboard keyboard = { 0 };
    ck_assert_int_eq(keyboard_press(&keyboard, SDL_SCANCODE_RETURN), CONTROL_CHAT);
    ck_assert_int_eq(keyboard_press(&keyboard, SDL_SCANCODE_F1), CONTROL_VOTE_YES);
    ck_assert_int_eq(keyboard_press(&keyboard, SDL_SCANCODE_F2), CONTROL_VOTE_NO);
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
                            side_on_the_strafing_keys_go_left_and_right, chat_and_votes_have_keys,
                            a_line_holds_only_whole_characters);
    suite_add_loop(suite, a_key_acts_while_it_is_held, COUNT_OF(KEYS));
    return suite;
}
