#include "client/editor/workbench.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/editor/edit_writer.h"
#include "shared/base/unicode_text.h"

const World *workbench_world(const Workbench *bench)
{
    return document_world(bench->document);
}

bool workbench_is_side_on(const Workbench *bench)
{
    return workbench_world(bench)->view == VIEW_SIDE;
}

Ray workbench_ray(const Workbench *bench)
{
    return (Ray){ bench->view.pose.eye, view_ray(&bench->view, bench->pixel) };
}

Aim workbench_aim(const Workbench *bench, RayStop stop)
{
    return aim_at_blocks(workbench_world(bench), workbench_ray(bench), bench->plane, stop);
}

Aim workbench_aim_past_plane(const Workbench *bench, RayStop stop)
{
    WorkingPlane plane = bench->plane;
    plane.raised = false;
    return aim_at_blocks(workbench_world(bench), workbench_ray(bench), plane, stop);
}

bool workbench_pointed_thing(const Workbench *bench, Thing *thing)
{
    const World *world = workbench_world(bench);
    const Ray ray = workbench_ray(bench);
    const Aim aim = workbench_aim_past_plane(bench, STOP_AT_SOLID);
    return thing_at(bench->document, aim_at_things(world, ray, &aim, bench->clock), thing);
}

Part workbench_block_part(const Workbench *bench, Cell cell)
{
    const World *world = workbench_world(bench);
    const BlockId id = aim_block_in(world, cell);
    uint32_t rgb = 0;
    if (world_kind(world, id) == BLOCK_GATE) {
        return (Part){ .kind = PART_GATE };
    }
    return world_colour(world, id, &rgb) ? part_of_colour(rgb) : part_of_block(id);
}

void workbench_begin_drag(Workbench *bench, const Handler *handler, const Aim *aim, Cell start)
{
    bench->drag = (Drag){
        .handler = handler,
        .held = true,
        .pixel = bench->pixel,
        .grip = aim->point,
        .face = aim->face,
        .across = workbench_is_side_on(bench) ? AXIS_Z : AXIS_Y,
        .start = start,
        .end = start,
    };
    bench->stroke.size = 0;
}

void workbench_end_drag(Workbench *bench)
{
    bench->drag = (Drag){ .handler = NULL };
    clipboard_destroy(bench->lifted);
    bench->lifted = NULL;
}

Cell workbench_cell_in_plane(const Workbench *bench)
{
    const Drag *drag = &bench->drag;
    vec3s met;
    if (!aim_on_plane(workbench_ray(bench), drag->across, drag->grip, &met)) {
        return drag->end;
    }
    Cell cell = cell_holding(met);
    cell.at[drag->across] = drag->start.at[drag->across];
    return range_nearest(workbench_world(bench)->bounds, cell);
}

bool workbench_shift_in_plane(const Workbench *bench, Cell *shift)
{
    const Drag *drag = &bench->drag;
    vec3s met;
    if (!aim_on_plane(workbench_ray(bench), drag->across, drag->grip, &met)) {
        return false;
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        shift->at[axis] = (int32_t)lroundf(met.raw[axis] - drag->grip.raw[axis]);
    }
    return true;
}

void workbench_choose(Workbench *bench, ThingRef thing)
{
    bench->chosen = thing;
    bench->selected = false;
}

bool workbench_submit(Workbench *bench, EditKind kind, const char *text)
{
    Error error;
    if (!bench->may_build) {
        return workbench_refuse(bench, NOT_A_BUILDER);
    }
    if (!bench->sink.submit(bench->sink.context, kind, text, &error)) {
        return workbench_refuse(bench, error.text);
    }
    bench->edit_count++;
    return true;
}

bool workbench_apply(Workbench *bench, Buffer *edit)
{
    const bool empty = edit->size == 0;
    buffer_append(edit, "", 1);
    const bool applied = !empty && workbench_submit(bench, EDIT_APPLY, (const char *)edit->data);
    buffer_free(edit);
    return applied;
}

bool workbench_check_box(Workbench *bench, CellRange box)
{
    return range_contains(workbench_world(bench)->bounds, box) ||
           workbench_refuse(bench, OUTSIDE_THE_WORLD);
}

bool workbench_check_thing(Workbench *bench, const Thing *thing)
{
    return thing_fits(thing, workbench_world(bench)) || workbench_refuse(bench, OUTSIDE_THE_WORLD);
}

bool workbench_put(Workbench *bench, const Thing *thing)
{
    if (!workbench_check_thing(bench, thing)) {
        return false;
    }
    Buffer edit = { 0 };
    edit_writer_put(&edit, thing);
    return workbench_apply(bench, &edit);
}

void workbench_tell(Workbench *bench, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(bench->notice, sizeof bench->notice, format, arguments);
    va_end(arguments);
    bench->refused = false;
    bench->notice_count++;
}

bool workbench_refuse(Workbench *bench, const char *why)
{
    text_clean_string(bench->notice, sizeof bench->notice, why);
    bench->refused = true;
    bench->notice_count++;
    return false;
}
