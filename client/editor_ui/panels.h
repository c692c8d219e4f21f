/* What a builder sees and presses over the world: the state of the bars and panels, and of the
 * hands on them. It works an Editor, and needs no window until it is drawn. */
#pragma once
#include "client/editor/checker.h"
#include "client/editor_ui/widgets.h"
#include "client/input/controls.h"
#include "client/input/line_editor.h"

enum { HOTBAR_SLOTS = 9, MAX_COLLEAGUES = 16 };

/* Another builder. */
typedef struct Colleague {
    char name[NAME_BYTES];
    Colour colour;
    char doing[64]; /* To follow the name. May be empty. */
    bool pointing;
    vec3s place; /* What they point at, or else where they are. */
} Colleague;

typedef enum {
    WORK_UNTOUCHED,
    WORK_SAVED,   /* As it is in a file. */
    WORK_KEPT,    /* The server has it all, but no file of the player's does. */
    WORK_SENDING, /* Some edits are not yet confirmed. */
} WorkState;

/* What the panels are told in each frame. */
typedef struct BuildFacts {
    Surface surface;
    const Handling *handling;
    bool by_touch;
    PadMarks pad;
    bool chatting;
    bool testing;
    bool test_outdated; /* Others have built since it began. */
    bool may_build;
    bool can_undo, can_redo;
    bool side_on;
    char world_name[WORLD_NAME_BYTES];
    WorkState work;
    Colleague colleagues[MAX_COLLEAGUES];
    uint32_t colleague_count;
    uint32_t company; /* How many others are here, who may only be watching. */
    const CheckReport *check;
    double time; /* Seconds. */
} BuildFacts;

/* What lies in front, and takes all input. */
typedef enum { DIALOG_NONE, DIALOG_PALETTE, DIALOG_HELP, DIALOG_PROMPT } Dialog;

/* A newcomer's first steps, each of which is ticked off by doing it. */
typedef enum {
    LESSON_FLY,
    LESSON_LOOK,
    LESSON_PLACE,
    LESSON_PALETTE,
    LESSON_PLAY,
    LESSON_COUNT,
} Lesson;

/* Of a list of which only some rows fit. */
typedef struct Scroll {
    int32_t first, shown, rows;
    float pitch; /* Points from row to row. */
    float rest;  /* Points that a finger has dragged, and that make no whole row yet. */
} Scroll;

typedef struct PaletteState {
    Catalogue all, found;
    PartGroup group; /* Shown while nothing is typed. */
    int32_t chosen;  /* Of those found. */
    int32_t columns;
} PaletteState;

typedef struct Prompt {
    PropertyId property; /* PROPERTY_COUNT for a statement. */
    const char *title, *help;
    bool replaces; /* The first thing typed takes the place of the line. */
    Error error;   /* Why the line was refused, or empty. */
} Prompt;

typedef struct Toast {
    Phrase text;
    bool bad;
    double until;
} Toast;

typedef struct Mouse {
    vec2s point;
    bool present;
    bool building;   /* Its left button went down on the world, and is still down. */
    uint8_t steerer; /* The same of the right or middle button: which, or 0. */
    float travel;    /* Points since that went down. */
} Mouse;

typedef enum {
    TOUCHING_UNDECIDED, /* It taps if it lifts, looks if it moves, and drags if it waits. */
    TOUCHING_LOOKS,
    TOUCHING_DRAGS,
} Touching;

typedef struct Touch {
    Fingers fingers;
    Press presses[MAX_FINGERS]; /* What each that is on a widget came down on. */
    Touching touching;          /* Of the one that is on the world, */
    double since;               /* which came down then. */
} Touch;

typedef struct Panels {
    Editor *editor; /* Borrowed. */
    BuildFacts facts;
    EditorStatus status;
    BuildKeys keys;

    Part hotbar[HOTBAR_SLOTS];
    int32_t slot;
    bool shows_world;
    Properties properties; /* The world's if it shows those, or else those of what is chosen. */
    Scroll side_scroll;
    Dialog dialog;
    Scroll dialog_scroll;
    PaletteState palette;
    Prompt prompt;
    LineEditor line;      /* The palette's search, or the prompt's answer. */
    LineEditor statement; /* The last that was typed. */
    bool typing;
    bool removing; /* The latest intent takes something away. */
    Toast toast;
    uint32_t lessons_done; /* A bit for each. */

    Keyboard keyboard;
    Mouse mouse;
    Touch touch;
    Piloting nudge; /* What mouse and fingers have done to the camera since the last frame. */
    float flown;    /* Seconds without a stop. */

    double sending_since; /* When edits were last all confirmed. */
    Widgets widgets;
    float chat_top, chat_foot; /* The heights that those leave for the chat. */
} Panels;

/* `has_built` skips the lessons. The caller frees it. */
Panels *panels_create(Editor *editor, bool has_built);
void panels_set_facts(Panels *panels, const BuildFacts *facts);
void panels_act(Panels *panels, Intent intent);
/* Takes in what the editor has to say. Call after anything has been done to that. */
void panels_listen(Panels *panels, EditorStatus status);
void panels_tell(Panels *panels, const char *text, bool bad);

void panels_open(Panels *panels, Dialog dialog);
/* Opens the prompt for one of the properties that are shown. */
void panels_ask(Panels *panels, PropertyId id);

void panels_learn(Panels *panels, Lesson lesson);
/* The first that is not done, or LESSON_COUNT. */
Lesson panels_lesson(const Panels *panels);

/* Keeps within the list. */
void scroll_to(Scroll *scroll, int32_t first);
/* The dialog's, if there is one. */
Scroll *panels_front_scroll(Panels *panels);

/* Until then it takes no input. */
static inline bool panels_are_laid_out(const Panels *panels)
{
    return panels->widgets.count > 0;
}
