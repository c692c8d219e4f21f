#include "client/editor/paste_tool.h"

#include "client/editor/tool_previews.h"

/* It stands on a floor, and keeps clear of a wall or a ceiling. */
static bool find_corner(const Workbench *bench, Cell *corner)
{
    const Aim aim = workbench_aim(bench, STOP_AT_SOLID);
    const Cell size = clipboard_size(bench->clipboard);
    const Axis axis = aim.face.axis;
    *corner = cell_sub(aim.vacant, cell_of(size.x / 2, 0, size.z / 2));
    corner->at[axis] = aim.vacant.at[axis];
    if (aim.face.side < 0 && !workbench_is_side_on(bench)) {
        corner->at[axis] -= size.at[axis] - 1;
    }
    corner->y += bench->paste_rise;
    return aim.found;
}

static void press(Workbench *bench)
{
    Cell corner;
    if (!find_corner(bench, &corner)) {
        return;
    }
    const CellRange box = range_of_size(corner, clipboard_size(bench->clipboard));
    if (!workbench_check_box(bench, box)) {
        return;
    }
    Buffer edit = { 0 };
    clipboard_write_paste(bench->clipboard, corner, false, &edit);
    workbench_apply(bench, &edit);
}

static void show(const Workbench *bench, Preview preview)
{
    Cell corner;
    if (find_corner(bench, &corner)) {
        preview_copy(bench, preview, bench->clipboard, corner);
        preview_hint(preview,
                     "Click to paste. Turn, Raise or Lower it first, and Cancel when done");
    } else {
        preview_hint(preview, "Point at the ground to paste");
    }
}

const Handler PASTE_TOOL = { .press = press, .show = show };
