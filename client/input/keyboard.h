/* From keys to the simulation's input. Keys are known by position, so that the four to move with
 * are the same four on any layout. */
#pragma once
#include <SDL_scancode.h>

#include "shared/sim/input.h"

typedef enum {
    CONTROL_NONE,
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_STRAFE_LEFT,
    CONTROL_STRAFE_RIGHT,
    CONTROL_TURN_LEFT,
    CONTROL_TURN_RIGHT,
    CONTROL_JUMP,
    CONTROL_ACTION,
    CONTROL_RESPAWN,
    CONTROL_SCORES,
    CONTROL_CHAT,
    CONTROL_VOTE_YES,
    CONTROL_VOTE_NO,
    CONTROL_COUNT,
} Control;

/* All zero is no key down. Each has a bit for each binding, as two keys may share a control. */
typedef struct Keyboard {
    uint32_t held;
    uint32_t tapped; /* Pressed since the last tick, even if released again. */
} Keyboard;

/* Returns the control that the key is bound to. */
Control keyboard_press(Keyboard *keyboard, SDL_Scancode key);
void keyboard_release(Keyboard *keyboard, SDL_Scancode key);
bool keyboard_holds(const Keyboard *keyboard, Control control);

/* The input for one tick. Side-on there is no strafing, so its keys go left and right. */
Input keyboard_take_input(Keyboard *keyboard, bool side_on);
