#include "client/editor/editor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/editor/builder_camera.h"
#include "client/editor/intents.h"
#include "client/editor/pick_tool.h"
#include "client/editor/test_start.h"
#include "client/editor/thing_properties.h"
#include "client/editor/tools.h"
#include "client/editor/world_properties.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"

struct Editor {
    Workbench bench;
    FreeCamera camera;
    uint32_t draft;       /* The last that it had a document of. */
    WorldView world_view; /* That the camera was placed for. */
    Part last_block;      /* That was in hand, for painting. */
};

Editor *editor_create(EditSink sink)
{
    Editor *editor = memory_new(1, sizeof *editor);
    editor->bench.sink = sink;
    editor->bench.view.extent = (Extent){ 1, 1 };
    editor->bench.part = editor->last_block = part_of_block(ID_GRASS);
    return editor;
}

void editor_destroy(Editor *editor)
{
    if (editor) {
        workbench_end_drag(&editor->bench);
        clipboard_destroy(editor->bench.clipboard);
        buffer_free(&editor->bench.stroke);
        free(editor);
    }
}

/* Lets go of whatever an edit, ours or a friend's, has taken away. */
static void drop_what_is_gone(Workbench *bench)
{
    const CellRange bounds = workbench_world(bench)->bounds;
    Thing thing;
    if (bench->drag.thing.kind != PART_BLOCK &&
        !thing_find(bench->document, bench->drag.thing, &thing)) {
        workbench_end_drag(bench);
        workbench_tell(bench, "Someone has removed what you were dragging");
    }
    if (!thing_find(bench->document, bench->chosen, &thing)) {
        bench->chosen = NO_THING;
    }
    bench->selected = bench->selected && range_contains(bounds, bench->selection);
    bench->plane.level = min_i32(bench->plane.level, bounds.last.y);
}

void editor_look_at(Editor *editor, vec3s feet, float yaw)
{
    Workbench *bench = &editor->bench;
    if (bench->document) {
        editor->camera = builder_camera_at(workbench_world(bench), feet, yaw);
        bench->view = view_of(editor_pose(editor), bench->view.extent);
    }
}

static void go_home(Editor *editor)
{
    Workbench *bench = &editor->bench;
    const World *world = workbench_world(bench);
    workbench_end_drag(bench);
    editor->world_view = world->view;
    bench->plane = (WorkingPlane){ .level = max_i32(cell_at(world->spawn).y - 1, 0) };
    editor_look_at(editor, point_of(world->spawn), (float)world->spawn_yaw / DEGREE);
}

static void fly(Editor *editor, const Piloting *piloting, float elapsed)
{
    Workbench *bench = &editor->bench;
    const Flight flight = builder_camera_flight(piloting, bench, &editor->camera);
    free_camera_fly(&editor->camera, workbench_world(bench), flight, elapsed);
    bench->view = view_of(editor_pose(editor), bench->view.extent);
    /* A drag can be drawn out by flying, too. */
    if (bench->drag.handler && glms_vec3_norm(piloting->thrust) > 0) {
        bench->drag.moved = true;
    }
}

void editor_set_document(Editor *editor, const Document *document, uint32_t draft)
{
    Workbench *bench = &editor->bench;
    bench->document = document;
    if (!document) {
        workbench_end_drag(bench);
    } else if (draft != editor->draft) {
        editor->draft = draft;
        workbench_choose(bench, NO_THING);
        go_home(editor);
    }
}

void editor_update(Editor *editor, const EditorFrame *frame)
{
    Workbench *bench = &editor->bench;
    if (bench->may_build && !frame->may_build) {
        workbench_end_drag(bench);
        bench->pasting = false;
    }
    bench->may_build = frame->may_build;
    bench->clock = frame->clock;
    bench->view.extent =
        (Extent){ max_i32(frame->extent.width, 1), max_i32(frame->extent.height, 1) };
    if (!bench->document) {
        return;
    }
    if (editor->world_view != workbench_world(bench)->view) {
        go_home(editor);
    }
    drop_what_is_gone(bench);
    fly(editor, &frame->piloting, frame->elapsed);
    tools_track(bench);
}

void editor_point(Editor *editor, vec2s pixel)
{
    if (editor->bench.document) {
        tools_point(&editor->bench, pixel);
    }
}

void editor_point_away(Editor *editor)
{
    editor->bench.pointing = false;
}

void editor_act(Editor *editor, Intent intent)
{
    Workbench *bench = &editor->bench;
    if (!bench->document) {
        return;
    }
    drop_what_is_gone(bench);
    if (intent == INTENT_PRESS) {
        tools_press(bench);
    } else if (intent == INTENT_RELEASE) {
        tools_release(bench);
    } else if (intent == INTENT_GO_HOME) {
        go_home(editor);
    } else {
        intent_carry_out(bench, intent);
    }
    drop_what_is_gone(bench);
    if (bench->part.kind == PART_BLOCK) {
        editor->last_block = bench->part;
    }
}

void editor_set_tool(Editor *editor, Tool tool)
{
    Workbench *bench = &editor->bench;
    workbench_end_drag(bench);
    bench->tool = tool;
    bench->pasting = false;
    if (tool != TOOL_SELECT) {
        workbench_choose(bench, NO_THING);
    }
    if (tool == TOOL_PAINT) {
        bench->part = editor->last_block;
    }
}

void editor_set_shape(Editor *editor, DragShape shape)
{
    Workbench *bench = &editor->bench;
    editor_set_tool(editor, tool_has_shapes(bench->tool) ? bench->tool : TOOL_PLACE);
    bench->shape = shape;
    if (bench->tool == TOOL_PLACE) {
        bench->part = editor->last_block;
    }
}

void editor_set_part(Editor *editor, Part part)
{
    pick_tool_take(&editor->bench, part);
    if (part.kind == PART_BLOCK) {
        editor->last_block = part;
    }
}

CameraPose editor_pose(const Editor *editor)
{
    const Workbench *bench = &editor->bench;
    return bench->document ? free_camera_pose(&editor->camera, workbench_world(bench))
                           : (CameraPose){ .field = 60 };
}

void editor_test_start(const Editor *editor, Vec3 *feet, int32_t *yaw)
{
    const Workbench *bench = &editor->bench;
    *feet = vec3_of(0, 0, 0);
    *yaw = 0;
    if (!bench->document) {
        return;
    }
    const World *world = workbench_world(bench);
    Cell cell;
    const bool found = test_start_find(world, &bench->view, &cell);
    *feet = found ? cell_floor(cell) : world->spawn;
    *yaw = world->spawn_yaw;
    if (world->view == VIEW_SIDE) {
        feet->z = world->spawn.z;
    } else if (found) {
        *yaw = wrap_i32((int32_t)lroundf(bench->view.pose.yaw * DEGREE), FULL_TURN);
    }
}

static void describe_pointer(const Workbench *bench, EditorStatus *status)
{
    Part part;
    CellRange cells;
    if (pick_tool_find(bench, &part, &cells)) {
        memcpy(status->pointed, catalogue_describe(part).name, sizeof status->pointed);
    }
    if (bench->plane.depth > 0) {
        snprintf(status->level, sizeof status->level, "Back layer %d", bench->plane.depth);
    } else if (workbench_is_side_on(bench)) {
        snprintf(status->level, sizeof status->level, "Players' layer");
    } else if (bench->plane.raised) {
        snprintf(status->level, sizeof status->level, "In the air at y %d", bench->plane.level);
    }
}

EditorStatus editor_show(const Editor *editor, Overlay *overlay)
{
    const Workbench *bench = &editor->bench;
    EditorStatus status = {
        .tool = bench->tool,
        .shape = bench->shape,
        .part = bench->part,
        .refused = bench->refused,
        .notice_count = bench->notice_count,
        .edit_count = bench->edit_count,
    };
    memcpy(status.notice, bench->notice, sizeof status.notice);
    if (bench->document) {
        tools_show(bench, (Preview){ &status, overlay });
        describe_pointer(bench, &status);
        status.moves_layer = workbench_is_side_on(bench) && intent_raises_plane(bench);
        for (Intent intent = 0; intent < INTENT_COUNT; intent++) {
            status.possible[intent] = intent_is_possible(bench, intent);
        }
    }
    return status;
}

EditorStatus editor_status(const Editor *editor)
{
    Overlay unused = { 0 };
    const EditorStatus status = editor_show(editor, &unused);
    overlay_free(&unused);
    return status;
}

void editor_world_properties(const Editor *editor, Properties *properties)
{
    properties->count = 0;
    if (editor->bench.document) {
        world_properties_list(workbench_world(&editor->bench), properties);
    }
}

void editor_chosen_properties(const Editor *editor, Properties *properties)
{
    const Workbench *bench = &editor->bench;
    Thing thing;
    properties->count = 0;
    if (bench->document && thing_find(bench->document, bench->chosen, &thing)) {
        thing_properties_list(&thing, properties);
    }
}

bool editor_step_property(Editor *editor, PropertyId id, int32_t steps)
{
    Workbench *bench = &editor->bench;
    return bench->document && (property_is_of_world(id) ? world_properties_step(bench, id, steps)
                                                        : thing_properties_step(bench, id, steps));
}

bool editor_set_property(Editor *editor, PropertyId id, const char *text)
{
    Workbench *bench = &editor->bench;
    char line[SIGN_BYTES];
    if (strlen(text) >= sizeof line) {
        return workbench_refuse(bench, "That is too long");
    }
    text_clean_string(line, sizeof line, text);
    return bench->document && (property_is_of_world(id) ? world_properties_set(bench, id, line)
                                                        : thing_properties_set(bench, id, line));
}

bool editor_apply(Editor *editor, const char *text)
{
    return editor->bench.document && workbench_submit(&editor->bench, EDIT_APPLY, text);
}

bool editor_take_prompt(Editor *editor, PropertyId *id)
{
    const bool asks = editor->bench.asks_for_text;
    editor->bench.asks_for_text = false;
    *id = PROPERTY_TEXT;
    return asks;
}
