/* Which key does what. Keys are known by position, so that the four to move with are the same four
 * on any layout. */
#pragma once
#include "client/input/key_layout.h"

typedef enum {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_STRAFE_LEFT,
    CONTROL_STRAFE_RIGHT,
    CONTROL_TURN_LEFT,
    CONTROL_TURN_RIGHT,
    CONTROL_JUMP,
    CONTROL_DOWN,
    CONTROL_ACTION,
    CONTROL_RESPAWN,
    CONTROL_LOOK_UP,
    CONTROL_LOOK_DOWN,
    CONTROL_ZOOM_IN,
    CONTROL_ZOOM_OUT,
    CONTROL_SCORES,
    CONTROL_CHAT,
    CONTROL_PING,
    CONTROL_EMOTES,
    CONTROL_VOTE_YES,
    CONTROL_VOTE_NO,
    CONTROL_NET_GRAPH,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT,
} Control;

/* A bit for each Control. */
typedef uint32_t ControlSet;

static inline bool control_set_has(ControlSet set, Control control)
{
    return (set >> control & 1) != 0;
}

enum { KEYS_PER_CONTROL = 2 };

/* SDL_SCANCODE_UNKNOWN is no key. */
typedef struct Bindings {
    SDL_Scancode keys[CONTROL_COUNT][KEYS_PER_CONTROL];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;
extern const char *const CONTROL_NAMES[CONTROL_COUNT];

/* The control that has a key, or CONTROL_NONE. */
Control bindings_find(const Bindings *bindings, SDL_Scancode key);
/* Takes a key away from whatever has it. */
void bindings_release(Bindings *bindings, SDL_Scancode key);
/* Makes `key` the control's first, and its first until now its second. */
void bindings_assign(Bindings *bindings, Control control, SDL_Scancode key);
/* Gives a control that has no key one that nothing else has. */
void bindings_find_key(Bindings *bindings, Control control);
/* What is written on a control's first key. */
KeyLabel bindings_label(const Bindings *bindings, Control control);
