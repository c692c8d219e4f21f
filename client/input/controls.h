/* Keys, mouse and pad together: from what the hands do to a tick's input and a frame's camera
 * input. */
#pragma once
#include "client/input/gamepad.h"
#include "client/input/keyboard.h"
#include "client/render/camera_input.h"
#include "shared/sim/input.h"

typedef struct Handling {
    Bindings bindings;
    int32_t sensitivity; /* Percent, of the mouse and the look stick. */
    bool mouse_look;     /* If not, the mouse counts only while its right button is held. */
    bool inverted;       /* Up looks down. */
} Handling;

/* All zero is hands off. */
typedef struct Controls {
    Keyboard keyboard;
    PadState pad;
    ControlSet tapped; /* Pressed since the last tick, even if released again. */
    bool dragging;     /* The right mouse button is down. */
    float turn;        /* Degrees that the mouse has asked for, and no tick has yet taken. */
    CameraInput nudge; /* What the mouse has done to the camera since the last frame. */
} Controls;

/* Returns the control that the event presses, or CONTROL_NONE. */
Control controls_handle(Controls *controls, const Handling *handling, const SDL_Event *event);
bool controls_holds(const Controls *controls, Control control);

/* The input for one tick. Side-on there is no strafing, so its controls go left and right. */
Input controls_take_input(Controls *controls, const Handling *handling, bool side_on);
/* Moves the camera for a frame of `elapsed` seconds. */
void controls_steer_camera(Controls *controls, const Handling *handling, CameraInput *camera_input,
                           float elapsed);
