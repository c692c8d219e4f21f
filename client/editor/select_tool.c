#include "client/editor/select_tool.h"

#include "client/editor/placement.h"
#include "client/editor/selection_actions.h"
#include "client/editor/tool_previews.h"

enum { MOST_SURVEYED = 1 << 18 }; /* Cells, as this is done on every frame of a drag. */

static bool holds_anything(const World *world, CellRange box)
{
    FOR_EACH_CELL (cell, box) {
        if (world_block(world, cell) != ID_AIR) {
            return true;
        }
    }
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (range_has_cell(box, cell_at(world->objects[i].route.from))) {
            return true;
        }
    }
    for (uint32_t i = 0; i < world->sign_count; i++) {
        if (range_has_cell(box, cell_at(world->signs[i].centre))) {
            return true;
        }
    }
    return false;
}

static CellRange layer_of(CellRange box, int32_t y)
{
    box.first.y = box.last.y = y;
    return box;
}

/* Whether the bottom of a box is a patch of a wider floor. */
static bool lies_in_floor(const World *world, CellRange box)
{
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t x = corner % 2 ? box.last.x + 1 : box.first.x - 1;
        const int32_t z = corner / 2 ? box.last.z + 1 : box.first.z - 1;
        if (!placement_is_solid(world, cell_of(x, box.first.y, z))) {
            return false;
        }
    }
    return true;
}

/* A drag round a tree means the tree, and not the lawn. One across a platform means the platform
 * and what is on it. */
static CellRange with_contents(const World *world, CellRange box, bool from_floor)
{
    const Cell size = range_size(box);
    const int32_t top =
        min_i32(world->bounds.last.y, box.last.y + MOST_SURVEYED / (size.x * size.z));
    while (box.last.y < top && holds_anything(world, layer_of(box, box.last.y + 1))) {
        box.last.y++;
    }
    if (from_floor && box.last.y > box.first.y && lies_in_floor(world, box)) {
        box.first.y++;
    }
    return box;
}

static CellRange box_of(const Workbench *bench)
{
    const World *world = workbench_world(bench);
    const Drag *drag = &bench->drag;
    const Cell start = range_nearest(world->bounds, drag->start);
    CellRange box = range_between(start, range_nearest(world->bounds, drag->end));
    const Axis axis = world->view == VIEW_SIDE ? AXIS_Z : AXIS_Y;
    if (axis == AXIS_Y && drag->moved) {
        box = with_contents(world, box, drag->face.axis == AXIS_Y && drag->start.y >= 0);
    }
    box.last.at[axis] += drag->rise;
    return range_between(box.first, range_nearest(world->bounds, box.last));
}

static void press(Workbench *bench)
{
    const Aim aim = workbench_aim(bench, STOP_AT_ANY);
    if (aim.found) {
        workbench_begin_drag(bench, &SELECT_TOOL, &aim, aim.block);
        bench->drag.across = aim.face.axis;
    } else {
        workbench_choose(bench, NO_THING);
    }
}

/* Past the edge of a floor, the corner stays level with it rather than fall to what is below. */
static void track(Workbench *bench)
{
    Drag *drag = &bench->drag;
    const Aim aim = workbench_aim(bench, STOP_AT_ANY);
    const bool on_block = aim.on_block && (drag->across != AXIS_Y || aim.block.y >= drag->start.y);
    drag->end = on_block ? aim.block : workbench_cell_in_plane(bench);
}

/* A click lets go of what was selected, or else selects one block. */
static void release(Workbench *bench)
{
    const bool had_any = selection_exists(bench);
    bench->selection = box_of(bench);
    bench->selected =
        bench->drag.moved || (!had_any && holds_anything(workbench_world(bench), bench->selection));
    bench->chosen = NO_THING;
    workbench_end_drag(bench);
}

static void show_drag(const Workbench *bench, Preview preview)
{
    preview_cell(preview, bench->drag.end);
    preview_selection(preview, box_of(bench));
    preview_hint(preview, "Let go at the opposite corner");
}

static void show(const Workbench *bench, Preview preview)
{
    const Aim aim = workbench_aim(bench, STOP_AT_ANY);
    if (aim.found) {
        preview_cell(preview, aim.block);
        preview_outline(preview, range_of_cell(aim.block), INK_PLAIN);
    }
    preview_hint(preview, "%s",
                 bench->selected ? "Copy, cut, turn or fill the box, or drag it or its handles"
                                 : "Click an object, or drag a box round some blocks");
}

const Handler SELECT_TOOL = { .press = press,
                              .track = track,
                              .release = release,
                              .show_drag = show_drag,
                              .show = show,
                              .rises = true };
