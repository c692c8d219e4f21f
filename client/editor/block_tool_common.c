#include "client/editor/block_tool_common.h"

#include <stdio.h>

#include "client/editor/edit_writer.h"
#include "client/editor/tool_previews.h"

/* A solid block takes the place of a tuft of grass, but a bar is added to a ladder. */
static RayStop stop_of(const Workbench *bench)
{
    const bool solid =
        bench->part.kind == PART_GATE ||
        world_behaviour(workbench_world(bench), bench->part.block)->solidity != SOLID_NEVER;
    return solid ? STOP_AT_SOLID_OR_WATER : STOP_AT_ANY;
}

Aim block_work_aim(const Workbench *bench, Cell *cell)
{
    const Aim aim = bench->tool == TOOL_PLACE ? workbench_aim(bench, stop_of(bench))
                                              : workbench_aim_past_plane(bench, STOP_AT_ANY);
    *cell = bench->tool == TOOL_PLACE ? aim.vacant : aim.block;
    if (bench->tool != TOOL_PLACE && bench->shape != DRAG_FREEHAND) {
        cell->y = max_i32(cell->y, 0); /* A box may start on the underside, which is not in it. */
    }
    return aim;
}

void block_work_track(Workbench *bench)
{
    Drag *drag = &bench->drag;
    const Axis axis = drag->face.axis;
    if (axis != AXIS_Y && bench->tool != TOOL_PLACE) {
        drag->across = axis;
    } else if (axis != drag->across && axis != AXIS_Y) {
        Cell cell;
        const Aim aim = block_work_aim(bench, &cell);
        if (aim.on_block && aim.face.axis == axis && cell.at[axis] == drag->start.at[axis]) {
            drag->across = cell.y == drag->start.y ? AXIS_Y : axis;
            drag->end = cell;
            return;
        }
    }
    drag->end = workbench_cell_in_plane(bench);
}

DeedText block_work_deed(const Workbench *bench)
{
    DeedText deed = { "erase" };
    if (bench->tool != TOOL_ERASE) {
        snprintf(deed.words, sizeof deed.words, "%s %s",
                 bench->tool == TOOL_PAINT ? "paint with" : "place",
                 catalogue_describe(bench->part).name);
    }
    return deed;
}

/* The format paints over one block at a time, so this is a statement for each that is there. */
static void write_repaint(const Workbench *bench, BrushShape shape, CellRange box, Buffer *edit)
{
    const World *world = workbench_world(bench);
    bool seen[BLOCK_ID_COUNT] = { [ID_AIR] = true };
    FOR_EACH_CELL (cell, box) {
        const BlockId id = world_block(world, cell);
        if (seen[id]) {
            continue;
        }
        seen[id] = true;
        const Part old = workbench_block_part(bench, cell);
        /* A shape leaves plants and water as they are. */
        const bool alone = bench->shape == DRAG_FREEHAND;
        if (old.kind == PART_BLOCK && !part_equal(old, bench->part) &&
            (alone || world_behaviour(world, id)->solidity != SOLID_NEVER)) {
            edit_writer_repaint(edit, shape, box, bench->part, old);
        }
    }
}

void block_work_write(const Workbench *bench, BrushShape shape, CellRange box, Buffer *edit)
{
    if (bench->tool == TOOL_PAINT) {
        write_repaint(bench, shape, box, edit);
    } else {
        edit_writer_paint(edit, shape, box,
                          bench->tool == TOOL_ERASE ? part_of_block(ID_AIR) : bench->part);
    }
}

void block_work_preview(const Workbench *bench, Preview preview, BrushShape shape, CellRange box)
{
    if (bench->tool == TOOL_PLACE && bench->part.kind == PART_GATE) {
        overlay_add_outline(preview.overlay, (Outline){ box, INK_WIRE, .filled = true });
    } else if (bench->tool == TOOL_PAINT && bench->shape != DRAG_FREEHAND) {
        overlay_add_outline(preview.overlay, (Outline){ box, INK_PLAIN, .filled = true });
    } else {
        const BlockId block = bench->tool == TOOL_ERASE ? ID_AIR : bench->part.block;
        const Brush brush = { shape, box, block, ANY_BLOCK, ANY_BLOCK, .percent = 100 };
        overlay_add_blocks(preview.overlay, (PreviewBlocks){ brush, bench->part.rgb });
    }
}

bool block_work_show_pointer(const Workbench *bench, Preview preview)
{
    Cell cell;
    const Aim aim = block_work_aim(bench, &cell);
    const bool needs_block = bench->tool != TOOL_PLACE && bench->shape == DRAG_FREEHAND;
    if (!aim.found) {
        preview_hint(preview, "Point at the ground to %s", block_work_deed(bench).words);
        return false;
    }
    preview_cell(preview, cell);
    if (needs_block && (!aim.on_block || cell.y < 0)) {
        preview_hint(preview, "%s",
                     aim.on_block ? "This is the world's underside, one of its settings"
                                  : "Click or drag over blocks to change them");
        return false;
    }
    if (!preview_fits(bench, preview, range_of_cell(cell))) {
        return false;
    }
    block_work_preview(bench, preview, BRUSH_BOX, range_of_cell(cell));
    preview_outline(preview, range_of_cell(cell),
                    bench->tool == TOOL_ERASE ? INK_REMOVE : INK_PLAIN);
    if (!aim.on_block || workbench_is_side_on(bench)) {
        preview_height(bench, preview, cell);
    }
    return true;
}
