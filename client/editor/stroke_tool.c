#include "client/editor/stroke_tool.h"

#include "client/editor/block_tool_common.h"
#include "client/editor/removal.h"
#include "client/editor/tool_previews.h"

enum { MAX_RUNS = 400, SAMPLE_PIXELS = 3, MAX_SAMPLES = 64 };

static uint32_t run_count(const Workbench *bench)
{
    return (uint32_t)(bench->stroke.size / sizeof(CellRange));
}

static CellRange *runs_of(const Workbench *bench)
{
    return (CellRange *)bench->stroke.data;
}

/* Cells in a row are kept as one run, which is one statement. */
static void add_cell(Workbench *bench, Cell cell)
{
    const uint32_t count = run_count(bench);
    for (uint32_t i = 0; i < count; i++) {
        if (range_has_cell(runs_of(bench)[i], cell)) {
            return;
        }
    }
    if (count > 0) {
        CellRange *last = &runs_of(bench)[count - 1];
        const CellRange longer = range_including(*last, cell);
        if (range_volume(longer) == range_volume(*last) + 1) {
            *last = longer;
            return;
        }
    }
    if (count < MAX_RUNS) {
        const CellRange run = range_of_cell(cell);
        buffer_append(&bench->stroke, &run, sizeof run);
    }
}

/* Erasing, painting and planting go over hills. Other blocks keep to the plane they began in. */
static bool follows_ground(const Workbench *bench)
{
    const World *world = workbench_world(bench);
    return world->view != VIEW_SIDE &&
           (bench->tool != TOOL_PLACE ||
            (world_kind(world, bench->part.block) == BLOCK_PROP && !bench->plane.raised));
}

static bool can_act_on(const Workbench *bench, Cell cell)
{
    const World *world = workbench_world(bench);
    if (!range_has_cell(world->bounds, cell)) {
        return false;
    }
    const BlockId id = world_block(world, cell);
    if (bench->tool != TOOL_PLACE) {
        return id != ID_AIR;
    }
    return world->view == VIEW_SIDE || world_behaviour(world, id)->solidity == SOLID_NEVER;
}

static bool would_erase_thing(const Workbench *bench, Thing *thing)
{
    return bench->tool == TOOL_ERASE && workbench_pointed_thing(bench, thing) &&
           thing->ref.kind != PART_SPAWN;
}

static void press(Workbench *bench)
{
    Thing thing;
    if (would_erase_thing(bench, &thing)) {
        removal_of_thing(bench, &thing);
        return;
    }
    Cell cell;
    const Aim aim = block_work_aim(bench, &cell);
    if (!aim.found ||
        (bench->tool == TOOL_PLACE && !workbench_check_box(bench, range_of_cell(cell)))) {
        return;
    }
    workbench_begin_drag(bench, &STROKE_TOOL, &aim, cell);
    if (can_act_on(bench, cell)) {
        add_cell(bench, cell);
    }
}

/* The pointer may have jumped, so this looks all along its way. */
static void track_ground(Workbench *bench)
{
    Drag *drag = &bench->drag;
    const vec2s now = bench->pixel;
    const int32_t samples =
        min_i32((int32_t)glms_vec2_distance(drag->pixel, now) / SAMPLE_PIXELS + 1, MAX_SAMPLES);
    for (int32_t i = 1; i <= samples; i++) {
        bench->pixel = glms_vec2_lerp(drag->pixel, now, (float)i / (float)samples);
        Cell cell;
        const Aim aim = block_work_aim(bench, &cell);
        const bool on_ground =
            aim_is_from_above(&aim) &&
            world_kind(workbench_world(bench), workbench_block_part(bench, aim.block).block) !=
                BLOCK_PROP;
        if (aim.on_block && (bench->tool != TOOL_PLACE || on_ground) && can_act_on(bench, cell)) {
            add_cell(bench, drag->end = cell);
        }
    }
    bench->pixel = drag->pixel = now;
}

/* By steps along one axis at a time, so that the blocks touch and can be walked on. */
static void track_plane(Workbench *bench)
{
    const Cell from = bench->drag.end;
    block_work_track(bench);
    const Cell trip = cell_sub(bench->drag.end, from);
    for (Cell cell = from; !cell_equal(cell, bench->drag.end);) {
        Axis laggard = AXIS_X;
        float least = INFINITY;
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            const int32_t done = abs(cell.at[axis] - from.at[axis]);
            const int32_t all = abs(trip.at[axis]);
            if (done < all && ((float)done + 0.5F) / (float)all < least) {
                least = ((float)done + 0.5F) / (float)all;
                laggard = axis;
            }
        }
        cell.at[laggard] += trip.at[laggard] > 0 ? 1 : -1;
        if (can_act_on(bench, cell)) {
            add_cell(bench, cell);
        }
    }
}

static void track(Workbench *bench)
{
    if (follows_ground(bench)) {
        track_ground(bench);
    } else {
        track_plane(bench);
    }
}

static void release(Workbench *bench)
{
    Buffer edit = { 0 };
    for (uint32_t i = 0; i < run_count(bench); i++) {
        block_work_write(bench, BRUSH_BOX, runs_of(bench)[i], &edit);
    }
    workbench_apply(bench, &edit);
    workbench_end_drag(bench);
}

static void show_drag(const Workbench *bench, Preview preview)
{
    preview_cell(preview, bench->drag.end);
    for (uint32_t i = 0; i < run_count(bench); i++) {
        block_work_preview(bench, preview, BRUSH_BOX, runs_of(bench)[i]);
    }
    if (!follows_ground(bench)) {
        preview_height(bench, preview, bench->drag.end);
    }
    preview_hint(preview, "%sLet go to %s",
                 run_count(bench) == MAX_RUNS ? "A stroke can be no longer. " : "",
                 block_work_deed(bench).words);
}

static void show(const Workbench *bench, Preview preview)
{
    Thing thing;
    if (would_erase_thing(bench, &thing)) {
        preview_cell(preview, thing_cells(&thing).first);
        overlay_add_outline(preview.overlay, (Outline){ thing_cells(&thing), INK_REMOVE, true });
        preview_hint(preview, "Click to remove this %s",
                     catalogue_describe(thing_part(&thing)).name);
    } else if (block_work_show_pointer(bench, preview)) {
        preview_hint(preview, "Click or drag to %s", block_work_deed(bench).words);
    }
}

const Handler STROKE_TOOL = {
    .press = press, .track = track, .release = release, .show_drag = show_drag, .show = show
};
