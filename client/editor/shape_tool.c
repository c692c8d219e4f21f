#include "client/editor/shape_tool.h"

#include "client/editor/automatic_signal_names.h"
#include "client/editor/block_tool_common.h"
#include "client/editor/tool_previews.h"

enum { USUAL_GATE_HEIGHT = 3 };

static const BrushShape BRUSHES[DRAG_COUNT] = {
    [DRAG_BOX] = BRUSH_BOX,   [DRAG_BALL] = BRUSH_BALL,     [DRAG_CYLINDER] = BRUSH_CYLINDER,
    [DRAG_CONE] = BRUSH_CONE, [DRAG_ISLAND] = BRUSH_ISLAND,
};

static bool makes_gate(const Workbench *bench)
{
    return bench->tool == TOOL_PLACE && bench->part.kind == PART_GATE;
}

static BrushShape brush_shape(const Workbench *bench)
{
    return makes_gate(bench) ? BRUSH_BOX : BRUSHES[bench->shape];
}

/* The way that raising takes the box: up, out of a wall, or side-on into the screen. */
static Way growth(const Workbench *bench)
{
    const Drag *drag = &bench->drag;
    const bool from_wall = drag->across != AXIS_Y && !workbench_is_side_on(bench);
    return from_wall ? drag->face : (Way){ drag->across, 1 };
}

/* The layers beyond the base that a shape has until it is given others. */
static int32_t natural_rise(const Workbench *bench)
{
    const Drag *drag = &bench->drag;
    const Cell size = range_size(range_between(drag->start, drag->end));
    const int32_t width = min_i32(size.x, size.z);
    if (drag->across != AXIS_Y) {
        return 0;
    }
    if (makes_gate(bench)) {
        return width == 1 ? USUAL_GATE_HEIGHT - 1 : 0; /* A wide one is a trapdoor. */
    }
    const int32_t up = bench->tool == TOOL_PLACE ? 1 : -1;
    switch (bench->shape) {
    case DRAG_BALL:
    case DRAG_CONE:
        return up * (width - 1);
    case DRAG_ISLAND:
        return -width / 2;
    default:
        return 0;
    }
}

static CellRange box_of(const Workbench *bench)
{
    const Drag *drag = &bench->drag;
    const Way way = growth(bench);
    int32_t rise = natural_rise(bench) + drag->rise;
    if (drag->has_base) {
        const vec2s pixels = glms_vec2_sub(bench->pixel, drag->pixel);
        rise += way.side * aim_along_axis(&bench->view, middle_of(drag->end), way.axis, pixels);
    }
    const CellRange bounds = workbench_world(bench)->bounds;
    return range_between(range_nearest(bounds, drag->start),
                         range_nearest(bounds, cell_along(drag->end, way, rise)));
}

static void make_gate(Workbench *bench, CellRange box)
{
    Thing gate = thing_of_part(bench->part, box.first);
    gate.box = box;
    signal_names_give(workbench_world(bench), &gate);
    if (workbench_put(bench, &gate)) {
        workbench_choose(bench, thing_find_added(bench->document, &gate));
        signal_names_announce(bench, &gate);
    }
}

static void finish(Workbench *bench)
{
    const CellRange box = box_of(bench);
    if (makes_gate(bench)) {
        make_gate(bench, box);
    } else {
        Buffer edit = { 0 };
        block_work_write(bench, brush_shape(bench), box, &edit);
        workbench_apply(bench, &edit);
    }
    workbench_end_drag(bench);
}

static void press(Workbench *bench)
{
    if (bench->drag.handler) { /* It ends on letting go, so that a finger can try heights. */
        bench->drag.held = true;
        return;
    }
    Cell cell;
    const Aim aim = block_work_aim(bench, &cell);
    if (aim.found && workbench_check_box(bench, range_of_cell(cell))) {
        workbench_begin_drag(bench, &SHAPE_TOOL, &aim, cell);
    }
}

static void track(Workbench *bench)
{
    if (!bench->drag.has_base) {
        block_work_track(bench);
    }
}

static void release(Workbench *bench)
{
    if (bench->drag.has_base || workbench_is_side_on(bench)) {
        finish(bench);
    } else {
        bench->drag.has_base = true;
        bench->drag.pixel = bench->pixel;
    }
}

static void show_drag(const Workbench *bench, Preview preview)
{
    const CellRange box = box_of(bench);
    const DeedText deed = block_work_deed(bench);
    preview_cell(preview, bench->drag.end);
    block_work_preview(bench, preview, brush_shape(bench), box);
    preview_box(preview, box, bench->tool == TOOL_ERASE ? INK_REMOVE : INK_PLAIN);
    if (workbench_is_side_on(bench)) {
        preview_hint(preview, "Let go to %s. Raise to take in the layers behind", deed.words);
    } else if (!bench->drag.has_base) {
        preview_height(bench, preview, bench->drag.end);
        preview_hint(preview, "Drag out the base and let go. The height comes next");
    } else {
        const Way way = growth(bench);
        const vec3s corner = middle_of(bench->drag.end);
        const vec3s step = direction_of(cell_along(cell_of(0, 0, 0), way, 2));
        overlay_add_tether(preview.overlay, (Tether){ TETHER_ARROW, corner,
                                                      glms_vec3_add(corner, step), INK_CHOSEN });
        overlay_add_tether(preview.overlay, (Tether){ TETHER_ARROW, corner,
                                                      glms_vec3_sub(corner, step), INK_CHOSEN });
        preview_hint(preview, "Move %s, then click to %s",
                     way.axis == AXIS_Y ? "up or down for the height" : "in or out for the depth",
                     deed.words);
    }
}

static void show(const Workbench *bench, Preview preview)
{
    if (!block_work_show_pointer(bench, preview)) {
        return;
    }
    if (makes_gate(bench)) {
        preview_hint(preview, "Drag across a doorway to place a gate");
    } else {
        preview_hint(preview, "%s: drag from corner to corner to %s", DRAG_NAMES[bench->shape],
                     block_work_deed(bench).words);
    }
}

const Handler SHAPE_TOOL = { .press = press,
                             .track = track,
                             .release = release,
                             .show_drag = show_drag,
                             .show = show,
                             .rises = true };
