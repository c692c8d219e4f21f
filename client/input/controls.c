#include "client/input/controls.h"

#include <math.h>

#include "client/input/stick_steering.h"

static const float DEGREES_A_COUNT = 0.14F; /* Of the mouse. */
static const float DEGREES_A_POINT = 0.3F;  /* Of a finger. */
static const float LOOK_SPEED = 90;         /* Degrees a second, by key or stick. */
static const float ZOOM_A_NOTCH = 0.15F;
/* Of the stick, to mean up or down side-on. A thumb that goes along a bar strays less. */
static const float STEEP_TILT = 0.7F;

static float sensitivity_of(const Handling *handling)
{
    return (float)handling->sensitivity / 100;
}

static void move_mouse(Controls *controls, const Handling *handling,
                       const SDL_MouseMotionEvent *motion)
{
    if (handling->mouse_look || controls->dragging) {
        const float scale = DEGREES_A_COUNT * sensitivity_of(handling);
        *(controls->dragging ? &controls->nudge.yaw : &controls->turn) +=
            (float)motion->xrel * scale;
        controls->mouse_turned |= !controls->dragging;
        controls->nudge.pitch += (float)motion->yrel * (handling->inverted ? -scale : scale);
    }
}

static void press(Controls *controls, Control control)
{
    if (control != CONTROL_NONE) {
        controls->tapped |= 1U << control;
        controls->pressed |= 1U << control;
    }
    controls->wheel.open ^= control == CONTROL_EMOTES;
}

Control controls_handle(Controls *controls, const Handling *handling, const SDL_Event *event)
{
    Control pressed = CONTROL_NONE;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        const bool down = event->type == SDL_KEYDOWN;
        const Control control =
            keyboard_change(&controls->keyboard, &handling->bindings, event->key.keysym, down);
        pressed = down && !event->key.repeat ? control : CONTROL_NONE;
        if (down && !event->key.repeat && control == CONTROL_NONE) {
            emote_wheel_type(&controls->wheel, event->key.keysym.scancode);
        }
        controls->scores_open = false;
        break;
    }
    case SDL_CONTROLLERBUTTONDOWN:
        pressed = gamepad_control(event->cbutton.button);
        controls->scores_open = false;
        break;
    case SDL_MOUSEMOTION:
        move_mouse(controls, handling, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_RIGHT) {
            controls->dragging = event->type == SDL_MOUSEBUTTONDOWN;
        } else if (event->button.button == SDL_BUTTON_MIDDLE &&
                   event->type == SDL_MOUSEBUTTONDOWN) {
            pressed = CONTROL_PING;
        }
        break;
    case SDL_MOUSEWHEEL:
        controls->nudge.zoom -= ZOOM_A_NOTCH * (float)event->wheel.y;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_HIDDEN ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            *controls = (Controls){ 0 };
        }
        break;
    default:
        break;
    }
    press(controls, pressed);
    return pressed;
}

TouchButton controls_touch(Controls *controls, const Handling *handling, TouchArea area,
                           FingerEvent event)
{
    if (event.type == SDL_FINGERDOWN && emote_wheel_tap(&controls->wheel, area, event.x, event.y)) {
        return TOUCH_NO_BUTTON;
    }
    const FingerAct act = fingers_follow(&controls->fingers, area, event);
    const float scale = DEGREES_A_POINT * sensitivity_of(handling);
    controls->nudge.yaw += act.look_x * scale;
    controls->nudge.pitch += act.look_y * (handling->inverted ? -scale : scale) / 2;
    controls->scores_open ^= act.pressed == TOUCH_SCORES;
    if (act.pressed != TOUCH_NO_BUTTON) {
        press(controls, TOUCH_BUTTONS[act.pressed].control);
    }
    return act.pressed;
}

static ControlSet held_controls(const Controls *controls)
{
    return keyboard_held(&controls->keyboard) | controls->pad.held |
           fingers_held(&controls->fingers) | (ControlSet)controls->scores_open << CONTROL_SCORES;
}

bool controls_holds(const Controls *controls, Control control)
{
    return control_set_has(held_controls(controls), control);
}

/* Two opposed controls and a stick, together no stronger than any one. */
static float lever(ControlSet set, Control less, Control more, float stick)
{
    return fminf(
        fmaxf((float)(control_set_has(set, more) - control_set_has(set, less)) + stick, -1), 1);
}

/* What a tick cannot turn waits for the next, so that a flick of the mouse arrives whole. */
static int16_t take_turn(Controls *controls, float steady)
{
    const float wanted = controls->turn * DEGREE + steady;
    const float taken = roundf(fminf(fmaxf(wanted, -MAX_TURN), MAX_TURN));
    controls->turn = remainderf((wanted - taken) / DEGREE, 360);
    return (int16_t)taken;
}

void controls_set_pad(Controls *controls, PadState pad, bool in_menu)
{
    controls->stale = in_menu ? ~0U : controls->stale & pad.held;
    controls->pad = pad;
    controls->pad.held &= ~controls->stale;
    if (emote_wheel_flick(&controls->wheel, pad.look)) {
        controls->pad.look = (Stick){ 0, 0 };
    }
}

Wishes controls_take_wishes(Controls *controls)
{
    const Wishes wishes = { controls->pressed, controls->wheel.chosen };
    controls->pressed = 0;
    controls->wheel.chosen = EMOTE_NONE;
    return wishes;
}

Steering controls_steering(const World *world, const Player *player)
{
    if (world->view != VIEW_SIDE) {
        return STEERING_CHASE;
    }
    const Form form = player_form(player);
    return FORMS[form].airborne || form == FORM_HANGING || player->action == ACTION_SWIM
               ? STEERING_SIDE_ALOFT
               : STEERING_SIDE;
}

static uint8_t buttons_of(ControlSet on)
{
    return (uint8_t)(control_set_has(on, CONTROL_JUMP) * BUTTON_JUMP |
                     control_set_has(on, CONTROL_DOWN) * BUTTON_DOWN |
                     control_set_has(on, CONTROL_ACTION) * BUTTON_ACTION |
                     control_set_has(on, CONTROL_RESPAWN) * BUTTON_RESPAWN);
}

static bool is_tilted(Stick stick)
{
    return stick.x != 0 || stick.y != 0;
}

static Stick moving_stick(const Controls *controls)
{
    const Stick thumb = fingers_stick(&controls->fingers);
    return is_tilted(thumb) ? thumb : controls->pad.move;
}

static bool steers_by_camera(const Controls *controls, const Handling *handling)
{
    return fingers_on_stick(&controls->fingers) ||
           (is_tilted(controls->pad.move) && !handling->stick_turns);
}

static bool stick_orbits(const PadState *pad, const Handling *handling)
{
    return pad->orbits || !handling->stick_turns;
}

static Input side_on_input(Controls *controls, ControlSet on, bool aloft)
{
    const Stick stick = moving_stick(controls);
    const float across = lever(on, CONTROL_STRAFE_LEFT, CONTROL_STRAFE_RIGHT, stick.x);
    const float upward = lever(on, CONTROL_BACK, CONTROL_FORWARD, -stick.y);
    const bool up_key = control_set_has(on, CONTROL_FORWARD) && upward > 0;
    /* Or swinging up from a bar would turn into a step off it. */
    controls->rising = up_key && (aloft || controls->rising);
    controls->turn = 0;
    return (Input){
        .forward = up_key && !controls->rising ? INPUT_FULL : 0,
        .turn =
            (int16_t)(KEY_TURN * lroundf(lever(on, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT, across))),
        .buttons = (uint8_t)(buttons_of(on) | (aloft && upward > STEEP_TILT) * BUTTON_JUMP |
                             (upward < -STEEP_TILT) * BUTTON_DOWN),
    };
}

Input controls_take_input(Controls *controls, const Handling *handling, Bearings bearings)
{
    const ControlSet on = held_controls(controls) | controls->tapped;
    const PadState *pad = &controls->pad;
    controls->tapped = 0;
    if (bearings.steering != STEERING_CHASE) {
        return side_on_input(controls, on, bearings.steering == STEERING_SIDE_ALOFT);
    }
    if (steers_by_camera(controls, handling)) {
        controls->turn = 0;
        return stick_steer(moving_stick(controls), buttons_of(on), bearings.camera_yaw,
                           bearings.player);
    }
    const float strafe = lever(on, CONTROL_STRAFE_LEFT, CONTROL_STRAFE_RIGHT, pad->move.x);
    const float forward = lever(on, CONTROL_BACK, CONTROL_FORWARD, -pad->move.y);
    Input input = { .forward = (int8_t)lroundf(INPUT_FULL * forward), .buttons = buttons_of(on) };
    const float stick = stick_orbits(pad, handling) ? 0 : pad->look.x * sensitivity_of(handling);
    input.strafe = (int8_t)lroundf(INPUT_FULL * strafe);
    input.turn = take_turn(
        controls, KEY_TURN * (lever(on, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT, 0) + stick));
    return input;
}

/* It stays as it was while nothing steers, so that letting go does not swing the camera. */
static bool camera_is_loose(const Controls *controls, const Handling *handling, bool was)
{
    static const ControlSet STEERING_KEYS = 1U << CONTROL_FORWARD | 1U << CONTROL_BACK |
                                            1U << CONTROL_STRAFE_LEFT | 1U << CONTROL_STRAFE_RIGHT |
                                            1U << CONTROL_TURN_LEFT | 1U << CONTROL_TURN_RIGHT;
    const PadState *pad = &controls->pad;
    if (steers_by_camera(controls, handling)) {
        return true;
    }
    const bool pad_steers = is_tilted(pad->move) || (handling->stick_turns && is_tilted(pad->look));
    return was && !(held_controls(controls) & STEERING_KEYS) && !pad_steers && !pad->orbits &&
           !controls->mouse_turned;
}

void controls_steer_camera(Controls *controls, const Handling *handling, CameraInput *camera_input,
                           float elapsed)
{
    const ControlSet on = held_controls(controls);
    const PadState *pad = &controls->pad;
    const float step = LOOK_SPEED * sensitivity_of(handling) * elapsed;
    const float tilt = handling->inverted ? -pad->look.y : pad->look.y;
    camera_input->yaw +=
        controls->nudge.yaw + (stick_orbits(pad, handling) ? 2 * step * pad->look.x : 0);
    camera_input->pitch +=
        controls->nudge.pitch + step * lever(on, CONTROL_LOOK_UP, CONTROL_LOOK_DOWN, tilt);
    camera_input->zoom +=
        controls->nudge.zoom + elapsed * lever(on, CONTROL_ZOOM_IN, CONTROL_ZOOM_OUT, 0);
    camera_input->loose = camera_is_loose(controls, handling, camera_input->loose);
    controls->nudge = (CameraInput){ 0 };
    controls->mouse_turned = false;

    /* Walking is by the way that Blupi faces, so the camera swings back behind him for it. */
    const bool walking = lever(on, CONTROL_BACK, CONTROL_FORWARD, pad->move.y) != 0;
    *camera_input = camera_input_limited(*camera_input);
    const bool recentres = pad->orbits && !handling->stick_turns && !is_tilted(pad->look);
    if (!camera_input->loose && (recentres || (walking && !controls->dragging && !pad->orbits))) {
        camera_input->yaw *= expf(-4 * elapsed);
    }
}
