#include "client/input/gamepad.h"

#include <math.h>

#include "shared/base/memory.h"

/* Shares of full tilt. A worn stick neither centres nor reaches the rim. */
static const float DEAD_ZONE = 0.22F;
static const float FULL_TILT = 0.94F;

static const struct {
    SDL_GameControllerButton button;
    Control control;
} BUTTONS[] = {
    { SDL_CONTROLLER_BUTTON_A, CONTROL_JUMP },
    { SDL_CONTROLLER_BUTTON_X, CONTROL_ACTION },
    { SDL_CONTROLLER_BUTTON_Y, CONTROL_RESPAWN },
    { SDL_CONTROLLER_BUTTON_BACK, CONTROL_SCORES },
    { SDL_CONTROLLER_BUTTON_DPAD_UP, CONTROL_ZOOM_IN },
    { SDL_CONTROLLER_BUTTON_DPAD_DOWN, CONTROL_ZOOM_OUT },
    { SDL_CONTROLLER_BUTTON_DPAD_LEFT, CONTROL_VOTE_YES },
    { SDL_CONTROLLER_BUTTON_DPAD_RIGHT, CONTROL_VOTE_NO },
};

void gamepads_notice(Gamepads *pads, const SDL_Event *event)
{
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
