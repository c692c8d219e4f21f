/* Keys, mouse, pad and fingers together: from what the hands do to a tick's input and a frame's
 * camera input. */
#pragma once
#include "client/input/emote_wheel.h"
#include "client/input/fingers.h"
#include "client/input/keyboard.h"
#include "client/render/camera_input.h"
#include "shared/sim/input.h"
#include "shared/sim/player.h"
#include "shared/sim/world.h"

typedef struct Handling {
    Bindings bindings;
    int32_t sensitivity; /* Percent, of the mouse and the look stick. */
    bool mouse_look;     /* If not, the mouse counts only while its right button is held. */
    bool inverted;       /* Up looks down. */
    bool stick_turns;    /* A pad steers as keys do, and not relative to the camera. */
} Handling;

/* What the four directions mean. Side-on there is no strafing, so its controls go left and right,
 * and back is down. */
typedef enum {
    STEERING_CHASE,
    STEERING_SIDE,
    STEERING_SIDE_ALOFT, /* Forward is up: in flight, on a bar, or in water. */
} Steering;

/* What a tick's input is made relative to. */
typedef struct Bearings {
    Steering steering;
    float camera_yaw;     /* Degrees. */
    const Player *player; /* As of the tick before. */
} Bearings;

/* All zero is hands off. */
typedef struct Controls {
    Keyboard keyboard;
    PadState pad;
    Fingers fingers;
    EmoteWheel wheel;
    ControlSet tapped;  /* Pressed since the last tick, even if released again. */
    ControlSet pressed; /* The same, since the last frame. */
    ControlSet stale;   /* Buttons that were pressed in a menu, and are still down. */
    bool rising;        /* Forward has meant up since it was pressed. */
    bool scores_open;   /* By the touch button, which is not held as a key is. */
    bool dragging;      /* The right mouse button is down. */
    bool mouse_turned;  /* Since the last frame. */
    float turn;         /* Degrees that the mouse has asked for, and no tick has yet taken. */
    CameraInput nudge;  /* What mouse and fingers have done to the camera since the last frame. */
} Controls;

/* What a player has asked for that is no part of a tick's input. */
typedef struct Wishes {
    ControlSet pressed;
    Emote emote;
} Wishes;

/* Returns the control that the event presses, or CONTROL_NONE. */
Control controls_handle(Controls *controls, const Handling *handling, const SDL_Event *event);
/* Returns the button that the event presses, or TOUCH_NO_BUTTON. */
TouchButton controls_touch(Controls *controls, const Handling *handling, TouchArea area,
                           FingerEvent event);
bool controls_holds(const Controls *controls, Control control);

/* Takes the pads' state for this frame. The B that closes a menu must not also let go of a bar. */
void controls_set_pad(Controls *controls, PadState pad, bool in_menu);

/* Once a frame. */
Wishes controls_take_wishes(Controls *controls);

Steering controls_steering(const World *world, const Player *player);
/* The input for one tick. */
Input controls_take_input(Controls *controls, const Handling *handling, Bearings bearings);
/* Moves the camera for a frame of `elapsed` seconds. */
void controls_steer_camera(Controls *controls, const Handling *handling, CameraInput *camera_input,
                           float elapsed);
