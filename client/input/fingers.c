#include "client/input/fingers.h"

#include <math.h>

static const float STICK_SIDE = 0.45F; /* The share of the width in which the stick appears. */

Finger *fingers_find(Fingers *fingers, FingerEvent event)
{
    Finger *vacant = NULL;
    for (Finger *finger = fingers->items; finger < fingers->items + MAX_FINGERS; finger++) {
        if (finger->job != FINGER_ABSENT && finger->id == event.id) {
            return finger;
        }
        vacant = finger->job == FINGER_ABSENT ? finger : vacant;
    }
    return event.type == SDL_FINGERDOWN ? vacant : NULL;
}

void finger_move(Finger *finger, float x, float y)
{
    finger->x = x;
    finger->y = y;
    Disc *stick = &finger->stick;
    const float distance = hypotf(finger->x - stick->x, finger->y - stick->y);
    if (distance > stick->radius) {
        const float beyond = 1 - stick->radius / distance;
        stick->x += (finger->x - stick->x) * beyond;
        stick->y += (finger->y - stick->y) * beyond;
    }
}

FingerAct fingers_follow(Fingers *fingers, TouchArea area, FingerEvent event)
{
    FingerAct act = { .pressed = TOUCH_NO_BUTTON };
    Finger *finger = fingers_find(fingers, event);
    if (!finger) {
        return act;
    }
    const TouchButton under = touch_button_at(area, event.x, event.y);
    const bool acts_at_once = under != TOUCH_NO_BUTTON && TOUCH_BUTTONS[under].held;
    if (event.type == SDL_FINGERDOWN) {
        finger->job = FINGER_ABSENT; /* In case its lifting was lost. */
        const bool steers = event.x < STICK_SIDE * area.width && !fingers_on_stick(fingers);
        const FingerJob off_buttons = steers ? FINGER_ON_STICK : FINGER_LOOKING;
        *finger = (Finger){ under != TOUCH_NO_BUTTON ? FINGER_ON_BUTTON : off_buttons, event.id,
                            under, .stick = { event.x, event.y, TOUCH_STICK_REACH } };
        act.pressed = acts_at_once ? under : TOUCH_NO_BUTTON;
    } else if (event.type == SDL_FINGERUP) {
        act.pressed = under == finger->button && !acts_at_once ? under : TOUCH_NO_BUTTON;
        finger->job = FINGER_ABSENT;
    } else if (finger->job == FINGER_LOOKING) {
        act.look_x = event.x - finger->x;
        act.look_y = event.y - finger->y;
    }
    finger_move(finger, event.x, event.y);
    return act;
}

bool fingers_are_on(const Fingers *fingers, TouchButton button)
{
    for (const Finger *finger = fingers->items; finger < fingers->items + MAX_FINGERS; finger++) {
        if (finger->job == FINGER_ON_BUTTON && finger->button == button) {
            return true;
        }
    }
    return false;
}

ControlSet fingers_held(const Fingers *fingers)
{
    ControlSet held = 0;
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        if (TOUCH_BUTTONS[button].held && fingers_are_on(fingers, button)) {
            held |= 1U << TOUCH_BUTTONS[button].control;
        }
    }
    return held;
}

const Finger *fingers_on_stick(const Fingers *fingers)
{
    for (const Finger *finger = fingers->items; finger < fingers->items + MAX_FINGERS; finger++) {
        if (finger->job == FINGER_ON_STICK) {
            return finger;
        }
    }
    return NULL;
}

Stick fingers_stick(const Fingers *fingers)
{
    const Finger *finger = fingers_on_stick(fingers);
    if (!finger) {
        return (Stick){ 0, 0 };
    }
    const float scale = (INT16_MAX - 1) / finger->stick.radius;
    return stick_shaped((int16_t)((finger->x - finger->stick.x) * scale),
                        (int16_t)((finger->y - finger->stick.y) * scale));
}
