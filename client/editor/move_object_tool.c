#include "client/editor/move_object_tool.h"

#include "client/editor/placement.h"
#include "client/editor/tool_previews.h"

static void press(Workbench *bench)
{
    Thing thing;
    if (!workbench_pointed_thing(bench, &thing)) {
        return;
    }
    workbench_choose(bench, thing.ref);
    if (!bench->may_build) {
        return;
    }
    Aim aim = { .point = thing_middle(&thing) };
    const Axis across = workbench_is_side_on(bench) ? AXIS_Z : AXIS_Y;
    aim_on_plane(workbench_ray(bench), across, thing_middle(&thing), &aim.point);
    workbench_begin_drag(bench, &MOVE_OBJECT_TOOL, &aim, thing_cells(&thing).first);
    bench->drag.thing = thing.ref;
}

/* What stands on the ground stays on it, over hills. What floats keeps its height. */
static void track(Workbench *bench)
{
    Drag *drag = &bench->drag;
    Thing thing;
    Cell cell;
    if (!thing_find(bench->document, drag->thing, &thing)) {
        return;
    }
    const bool stands = thing.ref.kind != PART_GATE && !placement_is_deck(&thing) &&
                        placement_is_solid(workbench_world(bench), cell_above(drag->start, -1));
    const Aim aim = placement_aim(bench, &thing, &cell);
    if (stands && aim.found && (aim.on_block || workbench_is_side_on(bench))) {
        drag->end = cell;
    } else if (workbench_shift_in_plane(bench, &cell)) {
        drag->end = cell_add(drag->start, cell);
    }
}

/* As it is now, which a friend may have changed, but where the drag has it. */
static bool dragged(const Workbench *bench, Thing *thing)
{
    const Drag *drag = &bench->drag;
    if (!thing_find(bench->document, drag->thing, thing)) {
        return false;
    }
    thing_move(thing, cell_sub(drag_goal(drag), thing_cells(thing).first));
    return true;
}

static void release(Workbench *bench)
{
    Thing thing;
    if (drag_has_shifted(&bench->drag) && dragged(bench, &thing) &&
        workbench_check_thing(bench, &thing)) {
        Buffer edit = { 0 };
        placement_write(workbench_world(bench), &thing, &edit);
        workbench_apply(bench, &edit);
    }
    workbench_end_drag(bench);
}

static void show_drag(const Workbench *bench, Preview preview)
{
    Thing thing;
    preview_cell(preview, bench->drag.start);
    if (drag_has_shifted(&bench->drag) && dragged(bench, &thing)) {
        preview_thing(bench, preview, &thing);
    }
    preview_hint(preview, "Drag it to its new place and let go. Raise or Lower for its height");
}

static void show(const Workbench *bench, Preview preview)
{
    Thing thing;
    if (workbench_pointed_thing(bench, &thing)) {
        preview_cell(preview, thing_cells(&thing).first);
        preview_outline(preview, thing_cells(&thing), INK_PLAIN);
        preview_hint(preview, "Click to choose this %s, or drag to move it",
                     catalogue_describe(thing_part(&thing)).name);
    }
}

const Handler MOVE_OBJECT_TOOL = { .press = press,
                                   .track = track,
                                   .release = release,
                                   .show_drag = show_drag,
                                   .show = show,
                                   .rises = true };
