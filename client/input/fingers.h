/* The fingers on a touch screen during play. Each keeps the job that it came down on: a button, the
 * stick if it was on the left, or else looking around. */
#pragma once
#include "client/input/gamepad.h"
#include "client/input/touch_layout.h"

enum { MAX_FINGERS = 6 };

typedef enum { FINGER_ABSENT, FINGER_ON_BUTTON, FINGER_ON_STICK, FINGER_LOOKING } FingerJob;

typedef struct Finger {
    FingerJob job;
    SDL_FingerID id;
    TouchButton button;
    float x, y; /* Points. */
    Disc stick; /* It appears under the finger, and is drawn along by one that goes beyond it. */
} Finger;

/* All zero is none. */
typedef struct Fingers {
    Finger items[MAX_FINGERS];
} Fingers;

/* One of SDL's three finger events, on the canvas. */
typedef struct FingerEvent {
    uint32_t type;
    SDL_FingerID id;
    float x, y;
} FingerEvent;

typedef struct FingerAct {
    TouchButton pressed;
    float look_x, look_y; /* Points dragged. */
} FingerAct;

/* The one with the event's id or, for a newcomer, a free place. NULL for neither. */
Finger *fingers_find(Fingers *fingers, FingerEvent event);
/* Its stick follows, if it goes beyond that. */
void finger_move(Finger *finger, float x, float y);
FingerAct fingers_follow(Fingers *fingers, TouchArea area, FingerEvent event);
bool fingers_are_on(const Fingers *fingers, TouchButton button);
ControlSet fingers_held(const Fingers *fingers);
/* NULL if no finger is on the stick. */
const Finger *fingers_on_stick(const Fingers *fingers);
Stick fingers_stick(const Fingers *fingers);
