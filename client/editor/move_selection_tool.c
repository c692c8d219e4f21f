#include "client/editor/move_selection_tool.h"

#include "client/editor/selection_actions.h"
#include "client/editor/tool_previews.h"

bool move_selection_tool_is_pointed_at(const Workbench *bench)
{
    if (!bench->selected || !bench->may_build) {
        return false;
    }
    const Aim aim = workbench_aim(bench, STOP_AT_ANY);
    return aim.found && (range_has_cell(bench->selection, aim.block) ||
                         range_has_cell(bench->selection, aim.vacant));
}

static void press(Workbench *bench)
{
    const Aim aim = workbench_aim(bench, STOP_AT_ANY);
    bench->lifted = selection_lift(bench);
    if (bench->lifted) {
        workbench_begin_drag(bench, &MOVE_SELECTION_TOOL, &aim, bench->selection.first);
    }
}

static void track(Workbench *bench)
{
    Cell shift;
    if (workbench_shift_in_plane(bench, &shift)) {
        bench->drag.end = cell_add(bench->drag.start, shift);
    }
}

/* What is moved is what is there now, with whatever friends have added during the drag. */
static void release(Workbench *bench)
{
    const Drag *drag = &bench->drag;
    if (bench->selected && drag_has_shifted(drag)) {
        selection_shift(bench, cell_sub(drag_goal(drag), drag->start));
    }
    workbench_end_drag(bench);
}

static void show_drag(const Workbench *bench, Preview preview)
{
    preview_copy(bench, preview, bench->lifted, drag_goal(&bench->drag));
    preview_hint(preview, "Drag it to its new place and let go. Raise or Lower for its height");
}

static void show(const Workbench *bench, Preview preview)
{
    preview_cell(preview, workbench_aim(bench, STOP_AT_ANY).block);
    preview_hint(preview, "Drag to move all that is in the box");
}

const Handler MOVE_SELECTION_TOOL = { .press = press,
                                      .track = track,
                                      .release = release,
                                      .show_drag = show_drag,
                                      .show = show,
                                      .rises = true };
