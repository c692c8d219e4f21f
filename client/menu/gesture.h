/* Keys, mouse and pad as a menu or a line of text understands them. */
#pragma once
#include <SDL.h>

#include "client/input/composition.h"
#include "client/input/keys.h"
#include "client/ui/canvas.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_ACCEPT,
    GESTURE_BACK,
    GESTURE_POINT,
    GESTURE_CLICK,
    GESTURE_TYPE,
    GESTURE_ERASE,
    GESTURE_PASTE,
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    /* If a key was pressed, and is not just repeating: where it is, and see key_meaning. */
    SDL_Scancode place;
    SDL_Keycode meaning;
    bool shifted;
    vec2s point;      /* On the canvas. */
    const char *text; /* Borrowed from the event. */
} Gesture;

typedef struct GestureReader {
    Extent window;    /* In the mouse's units, */
    Extent drawable;  /* and in pixels, of which a HiDPI screen has more. */
    bool typing;      /* Letters and the space bar are text, and no longer steer. */
    bool tilted[2];   /* Each axis of the stick, which must come back before it counts again. */
    LetterSet absent; /* From the layout. */
    bool in_chord;    /* The last event was a shortcut. On some layouts its letter comes next. */
    Composition composition;
} GestureReader;

Gesture gesture_read(GestureReader *reader, const SDL_Event *event);
/* Applies the gestures that edit text, and ignores the rest. */
void gesture_edit(Gesture gesture, LineEditor *line);
/* The same, but a paste goes on past tabs and line ends, which become spaces. */
void gesture_edit_words(Gesture gesture, LineEditor *line);
