#include "client/editor/tools.h"

#include "client/editor/move_object_tool.h"
#include "client/editor/move_selection_tool.h"
#include "client/editor/object_tool.h"
#include "client/editor/paste_tool.h"
#include "client/editor/pick_tool.h"
#include "client/editor/resize_selection_tool.h"
#include "client/editor/route_tool.h"
#include "client/editor/select_tool.h"
#include "client/editor/shape_tool.h"
#include "client/editor/stroke_tool.h"
#include "client/editor/tool_previews.h"
#include "client/editor/wire_tool.h"

static const float CLICK_SLIP = 1.0F / 120; /* Of the window's height. */

/* What a press would go to. */
static const Handler *handler_at_pointer(const Workbench *bench)
{
    const bool places_things = bench->tool == TOOL_PLACE && bench->part.kind != PART_BLOCK;
    Thing thing;
    if (bench->pasting) {
        return &PASTE_TOOL;
    }
    if (resize_selection_tool_is_pointed_at(bench)) {
        return &RESIZE_SELECTION_TOOL;
    }
    if (route_tool_is_pointed_at(bench)) {
        return &ROUTE_TOOL;
    }
    if (move_selection_tool_is_pointed_at(bench)) {
        return &MOVE_SELECTION_TOOL;
    }
    /* Nothing is placed into another thing by mistake, but a crate can be stood on. */
    if ((bench->tool == TOOL_SELECT || places_things) && workbench_pointed_thing(bench, &thing) &&
        !(places_things && thing_is(&thing, OBJECT_CRATE))) {
        return &MOVE_OBJECT_TOOL;
    }
    switch (bench->tool) {
    case TOOL_SELECT:
        return &SELECT_TOOL;
    case TOOL_WIRE:
        return &WIRE_TOOL;
    case TOOL_PICK:
        return &PICK_TOOL;
    default:
        if (places_things) {
            return bench->part.kind == PART_GATE ? &SHAPE_TOOL : &OBJECT_TOOL;
        }
        return bench->shape == DRAG_FREEHAND ? &STROKE_TOOL : &SHAPE_TOOL;
    }
}

static bool is_barred(const Workbench *bench)
{
    return !bench->may_build && bench->tool != TOOL_SELECT && bench->tool != TOOL_PICK;
}

void tools_track(Workbench *bench)
{
    if (bench->drag.handler && bench->drag.moved && bench->drag.handler->track) {
        bench->drag.handler->track(bench);
    }
}

/* So that the pointer goes on level with a floor when it leaves that floor's edge. */
static void level_plane_with_floor(Workbench *bench)
{
    const Aim aim = workbench_aim(bench, STOP_AT_SOLID);
    if (!bench->plane.raised && !bench->drag.handler && aim.on_block && aim_is_from_above(&aim)) {
        bench->plane.level = max_i32(aim.block.y, 0);
    }
}

void tools_point(Workbench *bench, vec2s pixel)
{
    const float slip = CLICK_SLIP * (float)bench->view.extent.height;
    bench->pointing = true;
    bench->pixel = pixel;
    bench->drag.moved = bench->drag.moved || glms_vec2_distance(pixel, bench->drag.pixel) > slip;
    level_plane_with_floor(bench);
    tools_track(bench);
}

void tools_press(Workbench *bench)
{
    const Handler *handler = bench->drag.handler;
    if (!bench->pointing || (handler && bench->drag.held)) {
        return;
    }
    if (is_barred(bench)) {
        workbench_refuse(bench, NOT_A_BUILDER);
    } else {
        (handler ? handler : handler_at_pointer(bench))->press(bench);
    }
}

void tools_release(Workbench *bench)
{
    if (bench->drag.handler && bench->drag.held) {
        bench->drag.handler->release(bench);
        bench->drag.held = false;
    }
}

static void show_selection(const Workbench *bench, Preview preview)
{
    Thing thing;
    if (thing_find(bench->document, bench->chosen, &thing)) {
        preview_outline(preview, thing_cells(&thing), INK_CHOSEN);
        preview_bearings(preview, &thing);
        route_tool_show_handles(bench, preview);
    } else if (bench->selected) {
        preview_selection(preview, bench->selection);
    }
    resize_selection_tool_show_handles(bench, preview);
}

void tools_show(const Workbench *bench, Preview preview)
{
    preview.overlay->depth = bench->plane.depth;
    if (bench->drag.handler) {
        bench->drag.handler->show_drag(bench, preview);
        return;
    }
    show_selection(bench, preview);
    if (is_barred(bench)) {
        const Aim aim = workbench_aim(bench, STOP_AT_ANY);
        if (bench->pointing && aim.found) {
            preview_cell(preview, aim.block);
        }
        preview_blocked(preview, NOT_A_BUILDER);
    } else if (bench->pointing) {
        handler_at_pointer(bench)->show(bench, preview);
    } else {
        preview_hint(preview, "%s",
                     bench->pasting ? "Point at where to paste" : TOOL_HELP[bench->tool]);
    }
}
