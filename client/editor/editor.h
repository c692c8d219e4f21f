/* The editor, with no window: it turns what a builder does with a pointer into edits, and says what
 * to draw. It never changes a document itself, and takes nothing in one to be there a frame later,
 * as others edit it too. */
#pragma once
#include "client/editor/catalogue.h"
#include "client/editor/property.h"
#include "client/render/overlay.h"
#include "client/render/view.h"
#include "shared/editing/document.h"

typedef struct Editor Editor;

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

typedef enum { REQUEST_APPLY, REQUEST_UNDO, REQUEST_REDO } EditRequest;

/* Where edits go. One that is taken is in the document by the time that `submit` returns. */
typedef struct EditSink {
    bool (*submit)(void *context, EditRequest request, const char *text, Error *error);
    void *context;
} EditSink;

/* What the builder does to the camera in a frame. */
typedef struct Piloting {
    vec3s thrust; /* From -1 to 1: to the right, up, and forward. */
    bool fast;
    vec2s look; /* Pixels of a drag that turns the view, or side-on pans it. */
    vec2s pan;  /* Pixels of a drag that slides it. */
    float zoom; /* Notches of a wheel, toward the pointer. */
} Piloting;

typedef struct EditorFrame {
    const Document *document; /* Borrowed until the next frame. */
    bool may_build;
    Extent extent;
    int32_t clock; /* Of the scene, by which objects are along their routes. */
    float elapsed; /* Seconds. */
    Piloting piloting;
} EditorFrame;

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
    bool possible[INTENT_COUNT];   /* Whether each would do anything. */

    char notice[EDITOR_LINE_BYTES]; /* What last happened that is worth saying. */
    bool refused;                   /* It is of something that failed. */
    uint32_t notice_count;          /* Goes up with each. */
    uint32_t edit_count;            /* Goes up with each edit, undo and redo, for a sound. */
} EditorStatus;

Editor *editor_create(EditSink sink);
void editor_destroy(Editor *editor); /* Accepts NULL. */

/* Once a frame, after the document has had others' edits. Until the first, nothing else acts. */
void editor_update(Editor *editor, const EditorFrame *frame);

/* Where the pointer is, in pixels of the frame's extent, */
void editor_point(Editor *editor, vec2s pixel);
/* or that it is over a panel or outside the window. A drag goes on from where it last was. */
void editor_point_away(Editor *editor);
void editor_act(Editor *editor, Intent intent);

void editor_set_tool(Editor *editor, Tool tool);
void editor_set_shape(Editor *editor, DragShape shape);
/* Also takes up a tool that uses it. */
void editor_set_part(Editor *editor, Part part);

/* Looks at a place, such as one of Check's findings or where a test ended. */
void editor_look_at(Editor *editor, vec3s feet, float yaw);
CameraPose editor_pose(const Editor *editor);
/* Where a test starts: on safe ground at what the builder is looking at, or else at the spawn. */
void editor_test_start(const Editor *editor, Vec3 *feet, int32_t *yaw);

EditorStatus editor_status(const Editor *editor);
/* Adds to an overlay that has been cleared. Valid until the editor is next changed. */
void editor_show(const Editor *editor, Overlay *overlay);

void editor_world_properties(const Editor *editor, Properties *properties);
/* There are none unless something is chosen. */
void editor_chosen_properties(const Editor *editor, Properties *properties);
/* `steps` is usually 1 or -1. These two leave a notice if they fail. */
bool editor_step_property(Editor *editor, PropertyId id, int32_t steps);
bool editor_set_property(Editor *editor, PropertyId id, const char *text);
/* True once when a property should be opened for typing, as a new sign's words should. */
bool editor_take_prompt(Editor *editor, PropertyId *id);
