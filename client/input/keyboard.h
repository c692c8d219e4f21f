/* Which controls the keys are holding. */
#pragma once
#include "client/input/bindings.h"

/* All zero is no key down. There is a set for each of a control's keys, so that two keys that share
 * a control do not release each other. */
typedef struct Keyboard {
    ControlSet held[KEYS_PER_CONTROL];
} Keyboard;

/* Returns the control that is bound to the key's place or, failing that, to the key that it has
 * been remapped to. Otherwise CONTROL_NONE. */
Control keyboard_change(Keyboard *keyboard, const Bindings *bindings, SDL_Keysym key, bool down);
ControlSet keyboard_held(const Keyboard *keyboard);
