/* What all the tools share: the document, the pointer, what is in hand, and the drag under way. */
#pragma once
#include "client/editor/editor_types.h"
#include "client/editor/thing.h"
#include "client/render/editor_overlay.h"
#include "shared/editing/clipboard.h"

typedef struct Workbench Workbench;

/* Where a tool says what it is about to do. */
typedef struct Preview {
    EditorStatus *status;
    Overlay *overlay;
} Preview;

/* One way of using the pointer. One that never drags needs only `press` and `show`. */
typedef struct Handler {
    /* Acts, or begins a drag. It also gets the click that ends a drag's second part. */
    void (*press)(Workbench *bench);
    /* These three are only called in its own drag. */
    void (*track)(Workbench *bench);
    void (*release)(Workbench *bench);
    void (*show_drag)(const Workbench *bench, Preview preview);
    void (*show)(const Workbench *bench, Preview preview);
    bool rises; /* Its drag can be raised and lowered. */
} Handler;

typedef struct Drag {
    const Handler *handler; /* NULL if there is no drag. */
    bool held;              /* The button is still down. */
    bool moved;             /* Farther than a click slips. */
    vec2s pixel;            /* Where it, or its second part, began. */
    vec3s grip;             /* The point that was pressed. */
    Way face;               /* That it began on. */
    Axis across;            /* It moves on a plane across this axis, or a handle along it. */
    Cell start, end;
    int32_t rise;  /* What raising and lowering have added. */
    bool has_base; /* It is a shape's second part, for its height. */
    bool upward;   /* It is of a route's handle that goes only up and down. */
    ThingRef thing;
    CellRange box; /* That is being resized. */
} Drag;

/* Where it has got to, with what raising and lowering have added. */
static inline Cell drag_goal(const Drag *drag)
{
    return cell_above(drag->end, drag->rise);
}

static inline bool drag_has_shifted(const Drag *drag)
{
    return !cell_equal(drag_goal(drag), drag->start);
}

struct Workbench {
    EditSink sink;
    const Document *document; /* Borrowed. */
    bool may_build;
    int32_t clock;
    View view;
    bool pointing;
    vec2s pixel;

    Tool tool;
    DragShape shape;
    Part part;
    int32_t turns; /* Quarter turns of what is in hand. */
    WorkingPlane plane;

    Drag drag;
    Buffer stroke; /* Owned. The CellRanges that a freehand drag has covered. */
    ThingRef chosen;
    bool selected;
    CellRange selection;
    Clipboard *clipboard;    /* Owned. NULL until something is copied. */
    Clipboard *lifted;       /* Owned. A copy of the selection, while that is dragged. */
    uint32_t preview_serial; /* Changes when the one of those two that is shown does. */
    bool pasting;
    int32_t paste_rise;

    bool asks_for_text; /* Of the chosen sign. */
    char notice[EDITOR_LINE_BYTES];
    bool refused;
    uint32_t notice_count, edit_count;
};

#define OUTSIDE_THE_WORLD "That is outside the world. Its size is among the world's settings"
#define NOT_A_BUILDER "The host has not let you build. You can still fly, look and play"

const World *workbench_world(const Workbench *bench);
bool workbench_is_side_on(const Workbench *bench);
Ray workbench_ray(const Workbench *bench);
Aim workbench_aim(const Workbench *bench, RayStop stop);
/* As if the working plane were not raised. */
Aim workbench_aim_past_plane(const Workbench *bench, RayStop stop);
/* What is under the pointer, even behind water or a tuft of grass. */
bool workbench_pointed_thing(const Workbench *bench, Thing *thing);
/* The block in a cell, as something to place. */
Part workbench_block_part(const Workbench *bench, Cell cell);

/* Starts at the aim's point and face, on the level or side-on in the layer. */
void workbench_begin_drag(Workbench *bench, const Handler *handler, const Aim *aim, Cell start);
void workbench_end_drag(Workbench *bench);
/* The cell under the pointer in the drag's plane, within the world. Otherwise its last end. */
Cell workbench_cell_in_plane(const Workbench *bench);
/* How far the pointer has taken the grip in that plane. */
bool workbench_shift_in_plane(const Workbench *bench, Cell *shift);
void workbench_choose(Workbench *bench, ThingRef thing);

/* These five leave a notice if they fail. The first two ask whether it is all in the world. */
bool workbench_check_box(Workbench *bench, CellRange box);
bool workbench_check_thing(Workbench *bench, const Thing *thing);
bool workbench_submit(Workbench *bench, EditKind kind, const char *text);
/* Frees the text, and does nothing if it is empty. */
bool workbench_apply(Workbench *bench, Buffer *edit);
/* Writes one thing back. */
bool workbench_put(Workbench *bench, const Thing *thing);

void workbench_tell(Workbench *bench, const char *format, ...) PRINTF_LIKE(2);
/* Is false. */
bool workbench_refuse(Workbench *bench, const char *why);
