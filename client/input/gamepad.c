#include "client/input/gamepad.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "shared/base/memory.h"

/* Shares of full tilt. A worn stick neither centres nor reaches the rim. */
static const float DEAD_ZONE = 0.22F;
static const float FULL_TILT = 0.94F;

static const struct {
    SDL_GameControllerButton button;
    Control control;
    const char *name;
    const char *shape; /* If it has one in place of its letter. */
} BUTTONS[] = {
    { SDL_CONTROLLER_BUTTON_A, CONTROL_JUMP, .name = "A", .shape = "Cross" },
    { SDL_CONTROLLER_BUTTON_B, CONTROL_DOWN, .name = "B", .shape = "Circle" },
    { SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, CONTROL_DOWN, .name = "Right bumper" },
    { SDL_CONTROLLER_BUTTON_X, CONTROL_ACTION, .name = "X", .shape = "Square" },
    { SDL_CONTROLLER_BUTTON_Y, CONTROL_RESPAWN, .name = "Y", .shape = "Triangle" },
    { SDL_CONTROLLER_BUTTON_RIGHTSTICK, CONTROL_PING, .name = "R3" },
    { SDL_CONTROLLER_BUTTON_LEFTSTICK, CONTROL_EMOTES, .name = "L3" },
    { SDL_CONTROLLER_BUTTON_BACK, CONTROL_SCORES, .name = "Back" },
    { SDL_CONTROLLER_BUTTON_DPAD_UP, CONTROL_ZOOM_IN, .name = "D-pad ▲" },
    { SDL_CONTROLLER_BUTTON_DPAD_DOWN, CONTROL_ZOOM_OUT, .name = "D-pad ▼" },
    { SDL_CONTROLLER_BUTTON_DPAD_LEFT, CONTROL_VOTE_YES, .name = "◀" },
    { SDL_CONTROLLER_BUTTON_DPAD_RIGHT, CONTROL_VOTE_NO, .name = "▶" },
};

static PadMarks marks_of(SDL_JoystickID pad)
{
    const SDL_GameControllerType type =
        SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(pad));
    return type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                   type == SDL_CONTROLLER_TYPE_PS5
               ? PAD_SHAPES
               : PAD_LETTERS;
}

static void notice_use(Gamepads *pads, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERDEVICEREMOVED) {
        pads->in_hand = PAD_UNUSED;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        pads->in_hand = marks_of(event->cbutton.which);
    } else if (event->type == SDL_CONTROLLERAXISMOTION && abs(event->caxis.value) > INT16_MAX / 2) {
        pads->in_hand = marks_of(event->caxis.which);
    }
}

void gamepads_notice(Gamepads *pads, const SDL_Event *event)
{
    notice_use(pads, event);
    bool wanted =
        event->type == SDL_CONTROLLERDEVICEADDED &&
        !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(event->cdevice.which));
    for (int32_t i = 0; i < MAX_PADS; i++) {
        if (event->type == SDL_CONTROLLERDEVICEREMOVED && pads->open[i] &&
            pads->open[i] == SDL_GameControllerFromInstanceID(event->cdevice.which)) {
            SDL_GameControllerClose(pads->open[i]);
            pads->open[i] = NULL;
        } else if (wanted && !pads->open[i]) {
            pads->open[i] = SDL_GameControllerOpen(event->cdevice.which);
            wanted = false;
        }
    }
}

void gamepads_close(Gamepads *pads)
{
    for (int32_t i = 0; i < MAX_PADS; i++) {
        if (pads->open[i]) {
            SDL_GameControllerClose(pads->open[i]);
        }
    }
    *pads = (Gamepads){ 0 };
}

Control gamepad_control(uint8_t button)
{
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (BUTTONS[i].button == button) {
            return BUTTONS[i].control;
        }
    }
    return CONTROL_NONE;
}

KeyLabel gamepad_label(PadMarks marks, Control control)
{
    KeyLabel label = { "" };
    for (size_t i = 0; i < COUNT_OF(BUTTONS) && marks != PAD_UNUSED && !label.text[0]; i++) {
        if (BUTTONS[i].control == control) {
            snprintf(label.text, sizeof label.text, "%s",
                     marks == PAD_SHAPES && BUTTONS[i].shape ? BUTTONS[i].shape : BUTTONS[i].name);
        }
    }
    return label;
}

Stick stick_shaped(int16_t x, int16_t y)
{
    const float tilt = hypotf(x, y) / INT16_MAX;
    if (tilt <= DEAD_ZONE) {
        return (Stick){ 0, 0 };
    }
    const float strength = fminf((tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1);
    const float longer = fmaxf(fabsf((float)x), fabsf((float)y));
    return (Stick){ (float)x / longer * strength, (float)y / longer * strength };
}

/* Of several pads, the one that is pushed farthest counts. */
static void read_stick(Stick *stick, SDL_GameController *pad, SDL_GameControllerAxis across,
                       SDL_GameControllerAxis along)
{
    const Stick read =
        stick_shaped(SDL_GameControllerGetAxis(pad, across), SDL_GameControllerGetAxis(pad, along));
    if (hypotf(read.x, read.y) > hypotf(stick->x, stick->y)) {
        *stick = read;
    }
}

PadState gamepads_read(const Gamepads *pads)
{
    PadState state = { 0 };
    for (int32_t i = 0; i < MAX_PADS; i++) {
        SDL_GameController *pad = pads->open[i];
        if (!pad) {
            continue;
        }
        read_stick(&state.move, pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        read_stick(&state.look, pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
        state.orbits |= SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER) != 0;
        for (size_t row = 0; row < COUNT_OF(BUTTONS); row++) {
            state.held |= (ControlSet)SDL_GameControllerGetButton(pad, BUTTONS[row].button)
                          << BUTTONS[row].control;
        }
    }
    return state;
}
