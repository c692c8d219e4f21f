#include "client/editor_ui/touch.h"

enum { TAP_WANDER = 14, STICK_WIDTH = 210, STICK_HEIGHT = 194 }; /* Points. */
static const double HOLD_SECONDS = 0.35;

static const Finger *finger_on_world(const Touch *touch)
{
    for (int32_t i = 0; i < MAX_FINGERS; i++) {
        if (touch->fingers.items[i].job == FINGER_LOOKING) {
            return &touch->fingers.items[i];
        }
    }
    return NULL;
}

static void point_at(Panels *panels, const Finger *finger)
{
    editor_point(panels->editor,
                 glms_vec2_scale(xy(finger->x, finger->y), surface_scale(&panels->facts.surface)));
}

static void come_down(Panels *panels, Finger *finger, FingerEvent event)
{
    Touch *touch = &panels->touch;
    const Widget *widget = widgets_at(&panels->widgets, xy(event.x, event.y));
    const float height = surface_size(&panels->facts.surface).y;
    finger->job = FINGER_ABSENT; /* In case its lifting was lost. */
    FingerJob job = FINGER_ABSENT;
    if (widget) {
        job = FINGER_ON_BUTTON;
        touch->presses[finger - touch->fingers.items] = widget->press;
    } else if (event.x < STICK_WIDTH && event.y > height - STICK_HEIGHT &&
               !fingers_on_stick(&touch->fingers)) {
        job = FINGER_ON_STICK;
    } else if (!finger_on_world(touch)) {
        job = FINGER_LOOKING;
        touch->touching = TOUCHING_UNDECIDED;
        touch->since = panels->facts.time;
    }
    *finger = (Finger){ job,     event.id, TOUCH_NO_BUTTON,
                        event.x, event.y,  .stick = { event.x, event.y, TOUCH_STICK_REACH } };
}

static void scroll_by(Scroll *scroll, float points)
{
    scroll->rest += points;
    const int32_t rows = (int32_t)lroundf(scroll->rest / fmaxf(scroll->pitch, 1));
    scroll->rest -= (float)rows * scroll->pitch;
    scroll_to(scroll, scroll->first + rows);
}

static void move(Panels *panels, Finger *finger, FingerEvent event)
{
    Touch *touch = &panels->touch;
    Press *press = &touch->presses[finger - touch->fingers.items];
    const vec2s step = xy(event.x - finger->x, event.y - finger->y);
    const bool strayed = hypotf(event.x - finger->stick.x, event.y - finger->stick.y) > TAP_WANDER;
    finger_move(finger, event.x, event.y);
    if (finger->job == FINGER_ON_BUTTON && press->kind != PRESS_CLIMB && strayed) {
        press->kind = PRESS_NOTHING;
        scroll_by(panels_front_scroll(panels), -step.y);
    } else if (finger->job == FINGER_LOOKING && touch->touching == TOUCHING_DRAGS) {
        point_at(panels, finger);
    } else if (finger->job == FINGER_LOOKING && (strayed || touch->touching == TOUCHING_LOOKS)) {
        touch->touching = TOUCHING_LOOKS;
        panels->nudge.look = glms_vec2_add(
            panels->nudge.look, glms_vec2_scale(step, surface_scale(&panels->facts.surface)));
        editor_point_away(panels->editor);
    }
}

static void lift_from_world(Panels *panels, const Finger *finger)
{
    const Touching touching = panels->touch.touching;
    panels->touch.touching = TOUCHING_UNDECIDED;
    if (touching == TOUCHING_UNDECIDED) {
        point_at(panels, finger);
        panels_act(panels, INTENT_PRESS);
    }
    if (touching != TOUCHING_LOOKS) {
        panels_act(panels, INTENT_RELEASE);
    }
}

Press touch_follow(Panels *panels, const SDL_TouchFingerEvent *event)
{
    Touch *touch = &panels->touch;
    const vec2s point = surface_finger(&panels->facts.surface, event->x, event->y);
    const FingerEvent on_canvas = { event->type, event->fingerId, point.x, point.y };
    Finger *finger = fingers_find(&touch->fingers, on_canvas);
    Press press = { .kind = PRESS_NOTHING };
    panels->mouse.present = false;
    if (!finger) {
        return press;
    }
    if (event->type == SDL_FINGERDOWN) {
        come_down(panels, finger, on_canvas);
    } else if (event->type == SDL_FINGERMOTION) {
        move(panels, finger, on_canvas);
    } else {
        if (finger->job == FINGER_LOOKING) {
            lift_from_world(panels, finger);
        } else if (finger->job == FINGER_ON_BUTTON) {
            press = touch->presses[finger - touch->fingers.items];
        }
        finger->job = FINGER_ABSENT;
    }
    return press;
}

void touch_wait(Panels *panels)
{
    Touch *touch = &panels->touch;
    const Finger *finger = finger_on_world(touch);
    if (finger && touch->touching == TOUCHING_UNDECIDED &&
        panels->facts.time - touch->since > HOLD_SECONDS) {
        touch->touching = TOUCHING_DRAGS;
        point_at(panels, finger);
        panels_act(panels, INTENT_PRESS);
    }
}

float touch_climb(const Touch *touch)
{
    for (int32_t i = 0; i < MAX_FINGERS; i++) {
        if (touch->fingers.items[i].job == FINGER_ON_BUTTON &&
            touch->presses[i].kind == PRESS_CLIMB) {
            return (float)touch->presses[i].which;
        }
    }
    return 0;
}
