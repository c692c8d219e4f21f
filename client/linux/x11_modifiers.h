/* Under X11, SDL guesses the modifiers from the keys that it sees, and takes two swapped keys for
 * one. It also passes on X's own event just before each of its own, and that has the truth. */
#pragma once
#include <SDL_events.h>
#include <stdbool.h>

/* What X said of the key whose event comes next. All zero is nothing. */
typedef struct X11Key {
    bool known;
    bool ctrl, alt_gr;
    bool is_caps_lock;
} X11Key;

/* Call with every event, in order. Needs SDL_SYSWMEVENT to be enabled. */
void x11_keys_correct(X11Key *latest, SDL_Event *event);
