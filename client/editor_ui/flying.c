#include "client/editor_ui/flying.h"

#include "client/editor_ui/mouse.h"
#include "client/editor_ui/touch.h"

static const float LOOK_RATE = 0.7F;   /* Heights of the screen a second, by key or stick. */
static const float ZOOM_RATE = 8;      /* Notches a second, by key. */
static const float HASTE_AFTER = 1.6F; /* Seconds of flying. */

static float lever(ControlSet held, Control less, Control more)
{
    return (float)(control_set_has(held, more) - control_set_has(held, less));
}

static vec3s thrust_of(const Panels *panels, PadState pad)
{
    const ControlSet held = keyboard_held(&panels->keyboard);
    const Stick thumb = fingers_stick(&panels->touch.fingers);
    vec3s thrust =
        xyz(lever(held, CONTROL_STRAFE_LEFT, CONTROL_STRAFE_RIGHT) + pad.move.x + thumb.x,
            lever(held, CONTROL_DOWN, CONTROL_JUMP) + touch_climb(&panels->touch) +
                lever(pad.held, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN),
            lever(held, CONTROL_BACK, CONTROL_FORWARD) - pad.move.y - thumb.y);
    if (panels->facts.side_on) {
        thrust.x += lever(held, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT);
    }
    return glms_vec3_clamp(thrust, -1, 1);
}

Piloting panels_steer(Panels *panels, PadState pad, float elapsed)
{
    const Handling *handling = panels->facts.handling;
    const ControlSet held = keyboard_held(&panels->keyboard);
    pad = panels->dialog == DIALOG_NONE ? pad : (PadState){ 0 };
    panels->mouse.present &= pad.look.x == 0 && pad.look.y == 0;
    touch_wait(panels);
    mouse_point_editor(panels);

    Piloting piloting = panels->nudge;
    panels->nudge = (Piloting){ 0 };
    piloting.thrust = thrust_of(panels, pad);
    piloting.zoom += ZOOM_RATE * elapsed * lever(held, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN);
    panels->flown = glms_vec3_norm(piloting.thrust) > 0.9F ? panels->flown + elapsed : 0;
    piloting.fast = panels->flown > HASTE_AFTER;
    if (panels->facts.side_on) { /* There is nowhere to look, and so these zoom. */
        piloting.zoom -= ZOOM_RATE * elapsed * (pad.look.y - touch_climb(&panels->touch));
        piloting.thrust.y -= touch_climb(&panels->touch);
    } else {
        const float step = LOOK_RATE * (float)panels->facts.surface.drawable.height * elapsed;
        piloting.look.x += step * (lever(held, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT) + pad.look.x);
        piloting.look.y = (piloting.look.y + step * pad.look.y) * (handling->inverted ? -1.0F : 1) +
                          step * lever(held, CONTROL_LOOK_UP, CONTROL_LOOK_DOWN);
        piloting.look = glms_vec2_scale(piloting.look, (float)handling->sensitivity / 100);
    }
    if (glms_vec3_norm(piloting.thrust) > 0) {
        panels_learn(panels, LESSON_FLY);
    }
    if (glms_vec2_norm(piloting.look) > 0) {
        panels_learn(panels, LESSON_LOOK);
    }
    return piloting;
}
