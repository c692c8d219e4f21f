#include "client/input/keyboard.h"

static Control change_place(Keyboard *keyboard, const Bindings *bindings, SDL_Scancode key,
                            bool down)
{
    for (Control control = 0; key != SDL_SCANCODE_UNKNOWN && control < CONTROL_COUNT; control++) {
        for (int32_t slot = 0; slot < KEYS_PER_CONTROL; slot++) {
            if (bindings->keys[control][slot] == key) {
                keyboard->held[slot] &= ~(1U << control);
                keyboard->held[slot] |= (ControlSet)down << control;
                return control;
            }
        }
    }
    return CONTROL_NONE;
}

Control keyboard_change(Keyboard *keyboard, const Bindings *bindings, SDL_Keysym key, bool down)
{
    const Control control = change_place(keyboard, bindings, key.scancode, down);
    return control != CONTROL_NONE ? control
                                   : change_place(keyboard, bindings, key_namesake(key), down);
}

ControlSet keyboard_held(const Keyboard *keyboard)
{
    return keyboard->held[0] | keyboard->held[1];
}
