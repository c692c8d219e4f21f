#include "client/editor/pick_tool.h"

#include "client/editor/tool_previews.h"

bool pick_tool_find(const Workbench *bench, Part *part, CellRange *cells)
{
    Thing thing;
    if (!bench->pointing) {
        return false;
    }
    if (workbench_pointed_thing(bench, &thing)) {
        *part = thing_part(&thing);
        *cells = thing_cells(&thing);
        return true;
    }
    const Aim aim = workbench_aim_past_plane(bench, STOP_AT_ANY);
    if (aim.on_block) {
        *part = workbench_block_part(bench, aim.block);
        *cells = range_of_cell(aim.block);
    }
    return aim.on_block;
}

void pick_tool_take(Workbench *bench, Part part)
{
    workbench_end_drag(bench);
    bench->part = part;
    bench->turns = 0;
    bench->pasting = false;
    bench->chosen = NO_THING;
    /* A block is also what paints, and what fills a selection. */
    if (part.kind != PART_BLOCK || (bench->tool != TOOL_PAINT && !bench->selected)) {
        bench->tool = TOOL_PLACE;
        bench->selected = false;
    }
}

void pick_tool_take_pointed(Workbench *bench)
{
    Part part;
    CellRange cells;
    if (pick_tool_find(bench, &part, &cells)) {
        pick_tool_take(bench, part);
    }
}

static void show(const Workbench *bench, Preview preview)
{
    Part part;
    CellRange cells;
    if (pick_tool_find(bench, &part, &cells)) {
        preview_cell(preview, cells.first);
        preview_outline(preview, cells, INK_PLAIN);
        preview_hint(preview, "Click to build with %s", catalogue_describe(part).name);
    } else {
        preview_hint(preview, "Click a block or an object to build with the same");
    }
}

const Handler PICK_TOOL = { .press = pick_tool_take_pointed, .show = show };
