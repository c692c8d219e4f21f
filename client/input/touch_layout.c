#include "client/input/touch_layout.h"

#include <math.h>
#include <stdio.h>

enum { FINGER_ERROR = 14 }; /* Points. */

const TouchButtonRule TOUCH_BUTTONS[TOUCH_BUTTON_COUNT] = {
    [TOUCH_JUMP] = { "Jump", CONTROL_JUMP, true },
    [TOUCH_ACTION] = { "Act", CONTROL_ACTION, true },
    [TOUCH_DOWN] = { "Down", CONTROL_DOWN, true },
    [TOUCH_RESPAWN] = { "Retry", CONTROL_RESPAWN, false },
    [TOUCH_SCORES] = { "Score", CONTROL_SCORES, false },
    [TOUCH_CHAT] = { "Chat", CONTROL_CHAT, false },
    [TOUCH_MENU] = { "Menu", CONTROL_NONE, false },
    [TOUCH_PING] = { "Ping", CONTROL_PING, false },
    [TOUCH_EMOTES] = { "Emote", CONTROL_EMOTES, false },
    [TOUCH_VOTE_YES] = { "Yes", CONTROL_VOTE_YES, false },
    [TOUCH_VOTE_NO] = { "No", CONTROL_VOTE_NO, false },
};

/* Each is so many points from a place that is given as shares of the width and height. */
static const struct {
    float across, down;
    Disc disc;
} PLACES[TOUCH_BUTTON_COUNT] = {
    [TOUCH_JUMP] = { 1, 1, { -82, -92, 58 } },
    [TOUCH_ACTION] = { 1, 1, { -70, -206, 42 } },
    [TOUCH_DOWN] = { 1, 1, { -196, -66, 42 } },
    [TOUCH_RESPAWN] = { 1, 0, { -236, 44, 30 } },
    [TOUCH_SCORES] = { 1, 0, { -172, 44, 30 } },
    [TOUCH_CHAT] = { 1, 0, { -108, 44, 30 } },
    [TOUCH_MENU] = { 1, 0, { -44, 44, 30 } },
    [TOUCH_PING] = { 1, 1, { -176, -166, 32 } },
    [TOUCH_EMOTES] = { 1, 1, { -150, -232, 32 } },
    [TOUCH_VOTE_YES] = { 0.5F, 0.2F, { -44, 120, 34 } },
    [TOUCH_VOTE_NO] = { 0.5F, 0.2F, { 44, 120, 34 } },
};

Disc touch_button_place(TouchArea area, TouchButton button)
{
    const Disc disc = PLACES[button].disc;
    const bool absent = ((button == TOUCH_VOTE_YES || button == TOUCH_VOTE_NO) && !area.voting) ||
                        ((button == TOUCH_PING || button == TOUCH_EMOTES) && !area.in_company);
    return (Disc){ disc.x + PLACES[button].across * area.width,
                   disc.y + PLACES[button].down * area.height, absent ? 0 : disc.radius };
}

TouchButton touch_button_at(TouchArea area, float x, float y)
{
    TouchButton nearest = TOUCH_NO_BUTTON;
    float least = FINGER_ERROR;
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        const Disc disc = touch_button_place(area, button);
        const float miss = hypotf(x - disc.x, y - disc.y) - disc.radius;
        if (disc.radius > 0 && miss < least) {
            nearest = button;
            least = miss;
        }
    }
    return nearest;
}

KeyLabel touch_label(Control control)
{
    KeyLabel label = { "" };
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        if (TOUCH_BUTTONS[button].control == control) {
            snprintf(label.text, sizeof label.text, "%s", TOUCH_BUTTONS[button].label);
        }
    }
    return label;
}
