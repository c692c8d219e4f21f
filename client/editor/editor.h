/* The editor, with no window: it turns what a builder does with a pointer into edits, and says what
 * to draw. It never changes a document itself, and takes nothing in one to be there a frame later,
 * as others edit it too. */
#pragma once
#include "client/editor/editor_types.h"
#include "client/editor/property.h"
#include "client/render/editor_overlay.h"
#include "client/render/view.h"
#include "shared/editing/document.h"

typedef struct Editor Editor;

typedef struct EditorFrame {
    bool may_build;
    Extent extent;
    int32_t clock; /* Of the scene, by which objects are along their routes. */
    float elapsed; /* Seconds. */
    Piloting piloting;
} EditorFrame;

Editor *editor_create(EditSink sink);
void editor_destroy(Editor *editor); /* Accepts NULL. */

/* Borrows it until the next call. With NULL, nothing else acts. The view and the selection outlast
 * a new copy of the same draft, as after a lost link. `draft` is never 0 for a document. */
void editor_set_document(Editor *editor, const Document *document, uint32_t draft);
/* Once a frame, after the document has had others' edits. */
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

/* Adds to an overlay that has been cleared, which is valid until the editor is next changed. */
EditorStatus editor_show(const Editor *editor, Overlay *overlay);
/* For between frames: it costs as much as editor_show. */
EditorStatus editor_status(const Editor *editor);

void editor_world_properties(const Editor *editor, Properties *properties);
/* There are none unless something is chosen. */
void editor_chosen_properties(const Editor *editor, Properties *properties);
/* `steps` is usually 1 or -1. These three leave a notice if they fail. */
bool editor_step_property(Editor *editor, PropertyId id, int32_t steps);
bool editor_set_property(Editor *editor, PropertyId id, const char *text);
/* Any statements, as one edit. */
bool editor_apply(Editor *editor, const char *text);
/* True once when a property should be opened for typing, as a new sign's words should. */
bool editor_take_prompt(Editor *editor, PropertyId *id);
