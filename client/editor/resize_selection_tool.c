#include "client/editor/resize_selection_tool.h"

#include "client/editor/tool_previews.h"

static const float CLEARANCE = 0.6F; /* Blocks from a side to its handle. */

static bool find_box(const Workbench *bench, CellRange *box)
{
    Thing gate;
    if (bench->may_build && bench->chosen.kind == PART_GATE &&
        thing_find(bench->document, bench->chosen, &gate)) {
        *box = gate.box;
        return true;
    }
    *box = bench->selection;
    return bench->selected;
}

static int32_t side_count(const Workbench *bench)
{
    return 2 * (workbench_is_side_on(bench) ? AXIS_Z : AXIS_COUNT);
}

static Way side_way(int32_t side)
{
    return (Way){ (Axis)(side / 2), side % 2 ? 1 : -1 };
}

static vec3s handle_place(CellRange box, Way way)
{
    vec3s place = glms_vec3_center(middle_of(box.first), middle_of(box.last));
    place.raw[way.axis] += (float)way.side * ((float)range_size(box).at[way.axis] / 2 + CLEARANCE);
    return place;
}

/* The nearest to the eye, or -1. */
static int32_t pointed_side(const Workbench *bench, CellRange box)
{
    const Ray ray = workbench_ray(bench);
    int32_t pointed = -1;
    float nearest = INFINITY;
    for (int32_t side = 0; bench->pointing && side < side_count(bench); side++) {
        const vec3s place = handle_place(box, side_way(side));
        if (aim_touches_handle(ray, place) && glms_vec3_distance(ray.from, place) < nearest) {
            nearest = glms_vec3_distance(ray.from, place);
            pointed = side;
        }
    }
    return pointed;
}

bool resize_selection_tool_is_pointed_at(const Workbench *bench)
{
    CellRange box;
    return find_box(bench, &box) && pointed_side(bench, box) >= 0;
}

void resize_selection_tool_show_handles(const Workbench *bench, Preview preview)
{
    CellRange box;
    if (!find_box(bench, &box)) {
        return;
    }
    const int32_t pointed = pointed_side(bench, box);
    for (int32_t side = 0; side < side_count(bench); side++) {
        const PinKind kind = side == pointed ? PIN_HANDLE_HELD : PIN_HANDLE;
        overlay_add_pin(preview.overlay,
                        (Pin){ kind, handle_place(box, side_way(side)), INK_CHOSEN });
    }
}

static void press(Workbench *bench)
{
    CellRange box;
    const int32_t side = find_box(bench, &box) ? pointed_side(bench, box) : -1;
    if (side >= 0) {
        const Way way = side_way(side);
        const Aim aim = { .face = way, .point = handle_place(box, way) };
        workbench_begin_drag(bench, &RESIZE_SELECTION_TOOL, &aim, box.first);
        bench->drag.box = box;
        bench->drag.thing = bench->chosen;
    }
}

static CellRange dragged(const Workbench *bench)
{
    const Drag *drag = &bench->drag;
    const Axis axis = drag->face.axis;
    const vec2s pixels = glms_vec2_sub(bench->pixel, drag->pixel);
    const int32_t shift = aim_along_axis(&bench->view, drag->grip, axis, pixels);
    CellRange box = drag->box;
    if (drag->face.side > 0) {
        box.last.at[axis] = max_i32(box.last.at[axis] + shift, box.first.at[axis]);
    } else {
        box.first.at[axis] = min_i32(box.first.at[axis] + shift, box.last.at[axis]);
    }
    const CellRange bounds = workbench_world(bench)->bounds;
    return (CellRange){ range_nearest(bounds, box.first), range_nearest(bounds, box.last) };
}

static void release(Workbench *bench)
{
    const CellRange box = dragged(bench);
    Thing gate;
    if (!thing_find(bench->document, bench->drag.thing, &gate)) {
        bench->selection = box;
    } else if (!cell_equal(range_size(box), range_size(gate.box))) {
        gate.box = box;
        workbench_put(bench, &gate);
    }
    workbench_end_drag(bench);
}

static void show_drag(const Workbench *bench, Preview preview)
{
    const CellRange box = dragged(bench);
    const vec3s place = handle_place(box, bench->drag.face);
    preview_cell(preview, range_nearest(box, cell_holding(place)));
    preview_selection(preview, box);
    overlay_add_pin(preview.overlay, (Pin){ PIN_HANDLE_HELD, place, INK_CHOSEN });
    preview_hint(preview, "Let go when it is the right size");
}

static void show(const Workbench *bench, Preview preview)
{
    preview_hint(preview, "Drag to move this side of the %s", bench->selected ? "box" : "gate");
}

const Handler RESIZE_SELECTION_TOOL = {
    .press = press, .release = release, .show_drag = show_drag, .show = show
};
