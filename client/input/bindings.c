#include "client/input/bindings.h"

const Bindings DEFAULT_BINDINGS = { {
    [CONTROL_FORWARD] = { SDL_SCANCODE_W, SDL_SCANCODE_UP },
    [CONTROL_BACK] = { SDL_SCANCODE_S, SDL_SCANCODE_DOWN },
    [CONTROL_STRAFE_LEFT] = { SDL_SCANCODE_A },
    [CONTROL_STRAFE_RIGHT] = { SDL_SCANCODE_D },
    [CONTROL_TURN_LEFT] = { SDL_SCANCODE_Q, SDL_SCANCODE_LEFT },
    [CONTROL_TURN_RIGHT] = { SDL_SCANCODE_E, SDL_SCANCODE_RIGHT },
    [CONTROL_JUMP] = { SDL_SCANCODE_SPACE },
    /* Not Ctrl: with W it closes a browser's tab. */
    [CONTROL_DOWN] = { SDL_SCANCODE_C, SDL_SCANCODE_LSHIFT },
    [CONTROL_ACTION] = { SDL_SCANCODE_F },
    [CONTROL_RESPAWN] = { SDL_SCANCODE_R },
    [CONTROL_LOOK_UP] = { SDL_SCANCODE_PAGEUP },
    [CONTROL_LOOK_DOWN] = { SDL_SCANCODE_PAGEDOWN },
    [CONTROL_ZOOM_IN] = { SDL_SCANCODE_EQUALS, SDL_SCANCODE_KP_PLUS },
    [CONTROL_ZOOM_OUT] = { SDL_SCANCODE_MINUS, SDL_SCANCODE_KP_MINUS },
    [CONTROL_SCORES] = { SDL_SCANCODE_TAB },
    [CONTROL_CHAT] = { SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER },
    [CONTROL_PING] = { SDL_SCANCODE_G },
    [CONTROL_EMOTES] = { SDL_SCANCODE_T },
    [CONTROL_VOTE_YES] = { SDL_SCANCODE_F1 },
    [CONTROL_VOTE_NO] = { SDL_SCANCODE_F2 },
    [CONTROL_NET_GRAPH] = { SDL_SCANCODE_F3 },
} };

const char *const CONTROL_NAMES[CONTROL_COUNT] = {
    "forward", "back",   "step-left", "step-right", "turn-left", "turn-right", "jump",
    "down",    "action", "respawn",   "look-up",    "look-down", "zoom-in",    "zoom-out",
    "scores",  "chat",   "ping",      "emotes",     "vote-yes",  "vote-no",    "net-graph",
};

void bindings_release(Bindings *bindings, SDL_Scancode key)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        SDL_Scancode *keys = bindings->keys[control];
        if (keys[0] == key || keys[1] == key) {
            keys[0] = keys[keys[0] == key];
            keys[1] = SDL_SCANCODE_UNKNOWN;
        }
    }
}

void bindings_assign(Bindings *bindings, Control control, SDL_Scancode key)
{
    bindings_release(bindings, key);
    bindings->keys[control][1] = bindings->keys[control][0];
    bindings->keys[control][0] = key;
}

Control bindings_find(const Bindings *bindings, SDL_Scancode key)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (bindings->keys[control][0] == key || bindings->keys[control][1] == key) {
            return control;
        }
    }
    return CONTROL_NONE;
}

void bindings_find_key(Bindings *bindings, Control control)
{
    /* By their US names, those under the left hand first. */
    static const char PLACES[] = "ZXVBGTYHNUJMIKOLPCFRQEWASD1234567890";
    SDL_Scancode *key = &bindings->keys[control][0];
    for (const char *place = PLACES; *place && *key == SDL_SCANCODE_UNKNOWN; place++) {
        const SDL_Scancode spare = SDL_GetScancodeFromName((char[]){ *place, '\0' });
        *key = bindings_find(bindings, spare) == CONTROL_NONE ? spare : SDL_SCANCODE_UNKNOWN;
    }
}

KeyLabel bindings_label(const Bindings *bindings, Control control)
{
    return key_label(bindings->keys[control][0]);
}
