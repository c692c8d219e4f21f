#include "client/input/keyboard.h"

#include <assert.h>

#include "shared/base/memory.h"

static const struct {
    SDL_Scancode key;
    Control control;
} BINDINGS[] = {
    { SDL_SCANCODE_W, CONTROL_FORWARD },     { SDL_SCANCODE_UP, CONTROL_FORWARD },
    { SDL_SCANCODE_S, CONTROL_BACK },        { SDL_SCANCODE_DOWN, CONTROL_BACK },
    { SDL_SCANCODE_A, CONTROL_STRAFE_LEFT }, { SDL_SCANCODE_D, CONTROL_STRAFE_RIGHT },
    { SDL_SCANCODE_Q, CONTROL_TURN_LEFT },   { SDL_SCANCODE_LEFT, CONTROL_TURN_LEFT },
    { SDL_SCANCODE_E, CONTROL_TURN_RIGHT },  { SDL_SCANCODE_RIGHT, CONTROL_TURN_RIGHT },
    { SDL_SCANCODE_SPACE, CONTROL_JUMP },    { SDL_SCANCODE_F, CONTROL_ACTION },
    { SDL_SCANCODE_R, CONTROL_RESPAWN },     { SDL_SCANCODE_TAB, CONTROL_SCORES },
    { SDL_SCANCODE_RETURN, CONTROL_CHAT },   { SDL_SCANCODE_KP_ENTER, CONTROL_CHAT },
    { SDL_SCANCODE_F1, CONTROL_VOTE_YES },   { SDL_SCANCODE_F2, CONTROL_VOTE_NO },
};
static_assert(COUNT_OF(BINDINGS) <= 32, "each binding needs a bit");

Control keyboard_press(Keyboard *keyboard, SDL_Scancode key)
{
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].key == key) {
            keyboard->held |= 1U << i;
            keyboard->tapped |= 1U << i;
            return BINDINGS[i].control;
        }
    }
    return CONTROL_NONE;
}

void keyboard_release(Keyboard *keyboard, SDL_Scancode key)
{
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        keyboard->held &= ~((uint32_t)(BINDINGS[i].key == key) << i);
    }
}

/* Turns a bit for each binding into a flag for each control. */
static void list_controls(uint32_t bindings, bool on[CONTROL_COUNT])
{
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        on[BINDINGS[i].control] |= (bindings >> i & 1) != 0;
    }
}

bool keyboard_holds(const Keyboard *keyboard, Control control)
{
    bool on[CONTROL_COUNT] = { false };
    list_controls(keyboard->held, on);
    return on[control];
}

Input keyboard_take_input(Keyboard *keyboard, bool side_on)
{
    bool on[CONTROL_COUNT] = { false };
    list_controls(keyboard->held | keyboard->tapped, on);
    keyboard->tapped = 0;
    const int32_t strafe = on[CONTROL_STRAFE_RIGHT] - on[CONTROL_STRAFE_LEFT];
    const int32_t turn = on[CONTROL_TURN_RIGHT] - on[CONTROL_TURN_LEFT];
    return (Input){
        .forward = (int8_t)(INPUT_FULL * (on[CONTROL_FORWARD] - on[CONTROL_BACK])),
        .strafe = (int8_t)(side_on ? 0 : INPUT_FULL * strafe),
        .turn = (int16_t)(KEY_TURN * (side_on ? clamp_i32(turn + strafe, -1, 1) : turn)),
        .buttons = (uint8_t)(on[CONTROL_JUMP] * BUTTON_JUMP | on[CONTROL_ACTION] * BUTTON_ACTION |
                             on[CONTROL_RESPAWN] * BUTTON_RESPAWN),
    };
}
