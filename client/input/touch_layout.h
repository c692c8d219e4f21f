/* Where the buttons are on a touch screen. Fingers and drawing both ask here. */
#pragma once
#include "client/input/bindings.h"

/* Points that the HUD leaves free: for the row of small buttons at the top right, and for a thumb
 * in each bottom corner. */
enum { TOUCH_ROW_WIDTH = 256, TOUCH_ROW_HEIGHT = 60, TOUCH_THUMB_ROOM = 250 };
enum { TOUCH_STICK_REACH = 60 }; /* Points from its middle to full tilt. */

typedef enum {
    TOUCH_JUMP,
    TOUCH_ACTION,
    TOUCH_DOWN,
    TOUCH_RESPAWN,
    TOUCH_SCORES,
    TOUCH_CHAT,
    TOUCH_MENU,
    TOUCH_PING,
    TOUCH_EMOTES,
    TOUCH_VOTE_YES,
    TOUCH_VOTE_NO,
    TOUCH_BUTTON_COUNT,
    TOUCH_NO_BUTTON = TOUCH_BUTTON_COUNT,
} TouchButton;

typedef struct TouchButtonRule {
    const char *label;
    Control control;
    bool held; /* It acts while it is down. The rest act when the finger lifts from them. */
} TouchButtonRule;

extern const TouchButtonRule TOUCH_BUTTONS[TOUCH_BUTTON_COUNT];

/* The canvas, in points. */
typedef struct TouchArea {
    float width, height;
    bool voting;
    bool in_company; /* There is someone to ping or emote to. */
} TouchArea;

typedef struct Disc {
    float x, y, radius;
} Disc;

/* The radius is 0 for a button that is not there just now. */
Disc touch_button_place(TouchArea area, TouchButton button);
/* The nearest within a finger's error, or TOUCH_NO_BUTTON. */
TouchButton touch_button_at(TouchArea area, float x, float y);
/* Empty if the control has no button. */
KeyLabel touch_label(Control control);
