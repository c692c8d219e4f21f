/* Keys, mouse, pad and a finger as a menu or a line of text understands them. */
#pragma once
#include <SDL.h>

#include "client/input/composition.h"
#include "client/input/key_layout.h"
#include "client/ui/surface.h"

typedef enum {
    MENU_INPUT_NONE,
    MENU_INPUT_UP,
    MENU_INPUT_DOWN,
    MENU_INPUT_LEFT,
    MENU_INPUT_RIGHT,
    MENU_INPUT_ACCEPT,
    MENU_INPUT_BACK,
    MENU_INPUT_POINT,
    MENU_INPUT_CLICK,  /* Or a tap. */
    MENU_INPUT_SCROLL, /* By `point.y`, toward the end. */
    MENU_INPUT_WHEEL,  /* The same, in notches. */
    MENU_INPUT_TYPE,
    MENU_INPUT_ERASE,
    MENU_INPUT_PASTE,
} MenuInputKind;

typedef struct MenuInput {
    MenuInputKind kind;
    /* If a key was pressed, and is not just repeating: where it is, and see key_meaning. */
    SDL_Scancode place;
    SDL_Keycode meaning;
    bool shifted;
    vec2s point;      /* On the canvas. */
    const char *text; /* Borrowed from the event. */
} MenuInput;

/* The latest to come down. It taps, unless it first goes far enough to scroll. */
typedef struct MenuFinger {
    bool down, scrolls;
    SDL_FingerID id;
    vec2s point; /* Where it came down, or last scrolled from. */
} MenuFinger;

typedef struct MenuInputReader {
    Surface surface;
    MenuFinger finger;
    bool typing;      /* Letters and the space bar are text, and no longer steer. */
    bool tilted[2];   /* Each axis of the stick, which must come back before it counts again. */
    LetterSet absent; /* From the layout. */
    bool in_chord;    /* The last event was a shortcut. On some layouts its letter comes next. */
    Composition composition;
} MenuInputReader;

MenuInput menu_input_read(MenuInputReader *reader, const SDL_Event *event);
/* Applies the inputs that edit text, and ignores the rest. */
void menu_input_edit(MenuInput input, LineEditor *line);
/* The same, but a paste goes on past tabs and line ends, which become spaces. */
void menu_input_edit_words(MenuInput input, LineEditor *line);
