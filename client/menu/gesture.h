/* Keys, mouse and pad as a menu or a line of text understands them. */
#pragma once
#include <SDL.h>

#include "client/input/line_editor.h"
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
    SDL_Scancode key; /* If a key was pressed, whatever it means. */
    vec2s point;      /* On the canvas. */
    const char *text; /* Borrowed from the event. */
} Gesture;

typedef struct GestureReader {
    Extent window;   /* In the mouse's units, */
    Extent drawable; /* and in pixels, of which a HiDPI screen has more. */
    bool typing;     /* Letters and the space bar are text, and no longer steer. */
    bool tilted[2];  /* Each axis of the stick, which must come back before it counts again. */
} GestureReader;

Gesture gesture_read(GestureReader *reader, const SDL_Event *event);
/* Applies the gestures that edit text, and ignores the rest. */
void gesture_edit(Gesture gesture, LineEditor *line);
