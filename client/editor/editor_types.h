/* What an editor is told, and what it tells. */
#pragma once
#include "client/editor/catalogue.h"
#include "client/render/view.h"
#include "shared/editing/edit.h"

typedef enum {
    TOOL_PLACE,  /* Puts down the part in hand. */
    TOOL_ERASE,  /* Removes blocks, objects and signs. */
    TOOL_PAINT,  /* Turns blocks into the one in hand. */
    TOOL_SELECT, /* Chooses and moves an object, or selects a box. */
    TOOL_WIRE,   /* Joins plates and levers to gates and lifts. */
    TOOL_PICK,   /* Takes in hand what is clicked, and goes back to placing. */
    TOOL_COUNT,
} Tool;

/* What a drag makes with blocks, whether it places, erases or paints. */
typedef enum {
    DRAG_FREEHAND,
    DRAG_BOX,
    DRAG_BALL,
    DRAG_CYLINDER,
    DRAG_CONE,
    DRAG_ISLAND,
    DRAG_COUNT,
} DragShape;

static inline bool tool_has_shapes(Tool tool)
{
    return tool == TOOL_PLACE || tool == TOOL_ERASE || tool == TOOL_PAINT;
}

extern const char *const TOOL_NAMES[TOOL_COUNT];
extern const char *const TOOL_HELP[TOOL_COUNT];
extern const char *const DRAG_NAMES[DRAG_COUNT];

typedef enum {
    INTENT_PRESS, /* The main button goes down, */
    INTENT_RELEASE,
    INTENT_REMOVE_POINTED, /* With any tool. In a drag, it cancels. */
    INTENT_PICK_POINTED,   /* With any tool. */
    INTENT_CANCEL,         /* One step back: a drag, a paste, what is chosen, a raised plane. */
    INTENT_TURN,           /* A paste, what is chosen or selected, or else what is in hand. */
    INTENT_RAISE,          /* What is dragged, pasted or chosen, or else the working plane, */
    INTENT_LOWER,          /* which side-on is the layer. */
    INTENT_COPY,
    INTENT_CUT,
    INTENT_PASTE, /* Takes the clipboard in hand. A click puts it down. */
    INTENT_DELETE,
    INTENT_FILL, /* The selection, with the block in hand. */
    INTENT_UNDO,
    INTENT_REDO,
    INTENT_GO_HOME, /* Looks at the spawn. */
    INTENT_COUNT,
} Intent;

/* What the builder does to the camera in a frame. */
typedef struct Piloting {
    vec3s thrust; /* From -1 to 1: to the right, up, and forward. */
    bool fast;
    vec2s look; /* Pixels of a drag that turns the view, or side-on pans it. */
    vec2s pan;  /* Pixels of a drag that slides it. */
    float zoom; /* Notches of a wheel, toward the pointer. */
} Piloting;

/* Where edits, undos and redos go. One that is taken is in the document when `submit` returns. */
typedef struct EditSink {
    bool (*submit)(void *context, EditKind kind, const char *text, Error *error);
    void *context;
} EditSink;

enum { EDITOR_LINE_BYTES = 200 };

/* What panels show, and others are told. */
typedef struct EditorStatus {
    Tool tool;
    DragShape shape;
    Part part;

    bool pointing;
    Cell cell;                     /* That a click would act on. */
    char pointed[PART_NAME_BYTES]; /* What is under the pointer. May be empty. */
    bool sized;                    /* Something is being dragged out or pasted, or is selected, */
    CellRange box;                 /* and this is its box. */
    char hint[EDITOR_LINE_BYTES];  /* What a click or a drag will do now, */
    bool blocked;                  /* or why it cannot. */
    char level[PART_NAME_BYTES];   /* A raised plane's height, or the layer. May be empty. */
    bool moves_layer;              /* Raising and lowering now go deeper and nearer. */
    bool possible[INTENT_COUNT];   /* Whether each would do anything. */

    char notice[EDITOR_LINE_BYTES]; /* What last happened that is worth saying. */
    bool refused;                   /* It is of something that failed. */
    uint32_t notice_count;          /* Goes up with each. */
    uint32_t edit_count;            /* Goes up with each edit, undo and redo, for a sound. */
} EditorStatus;
