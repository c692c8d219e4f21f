/* Every gamepad that is plugged in, as if they were one. */
#pragma once
#include <SDL.h>

#include "client/input/bindings.h"

enum { MAX_PADS = 4 };

/* From -1 to 1, to the right and down. */
typedef struct Stick {
    float x, y;
} Stick;

typedef struct PadState {
    Stick move, look;
    ControlSet held;
    bool orbits; /* The left bumper: the look stick moves only the camera. */
} PadState;

/* What is printed on a pad's four buttons. */
typedef enum { PAD_UNUSED, PAD_LETTERS, PAD_SHAPES } PadMarks;

/* All zero is none. */
typedef struct Gamepads {
    SDL_GameController *open[MAX_PADS];
    PadMarks in_hand; /* Of the pad that was last used, unless a key has been pressed since. */
} Gamepads;

/* Opens and closes pads as they come and go, and notes which is in hand. */
void gamepads_notice(Gamepads *pads, const SDL_Event *event);
void gamepads_close(Gamepads *pads);
PadState gamepads_read(const Gamepads *pads);

/* CONTROL_NONE if the button has none. */
Control gamepad_control(uint8_t button);
/* Empty if the control has no button, or no pad is in use. */
KeyLabel gamepad_label(PadMarks marks, Control control);
/* Ignores a small tilt, and stretches the stick's circle to a square, since a full diagonal must be
 * as fast as two keys. */
Stick stick_shaped(int16_t x, int16_t y);
