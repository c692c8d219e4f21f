#include "client/editor/object_tool.h"

#include <stdio.h>

#include "client/editor/automatic_signal_names.h"
#include "client/editor/placement.h"
#include "client/editor/tool_previews.h"

/* It faces the way that the builder does, until it is turned. */
static Thing in_hand(const Workbench *bench, Cell cell)
{
    Thing thing = thing_of_part(bench->part, cell);
    const bool side_on = workbench_is_side_on(bench);
    if (thing_has_heading(&thing)) {
        const Way ahead = way_facing((int32_t)(bench->view.pose.yaw * DEGREE));
        thing.object.yaw = (side_on ? 1 : way_quarter(ahead)) * (FULL_TURN / 4);
    }
    for (int32_t i = 0; i < bench->turns; i++) {
        thing_turn(&thing, side_on);
    }
    return thing;
}

/* Cells from one to the next of what is dragged out in a row, or 0 for all else. */
static int32_t row_spacing(const Thing *thing)
{
    return thing_is(thing, OBJECT_CONVEYOR) ? 1 : (thing_is(thing, OBJECT_TREASURE) ? 2 : 0);
}

static bool drags_route(const Thing *thing)
{
    return thing_is_traveller(thing) ||
           (thing_can_travel(thing) && !thing_has_heading(thing) && row_spacing(thing) == 0);
}

static Thing dragged(const Workbench *bench)
{
    const Drag *drag = &bench->drag;
    Thing thing = in_hand(bench, drag->start);
    const Cell trip = cell_sub(drag->end, drag->start);
    if (thing_is_traveller(&thing) ||
        (drags_route(&thing) && !cell_equal(drag->start, drag->end))) {
        thing_set_far_end(&thing, cell_centre(drag_goal(drag)));
        placement_fit_route(workbench_world(bench), &thing);
        return thing;
    }
    if (thing_has_heading(&thing) && (trip.x != 0 || trip.z != 0)) {
        thing.object.yaw = way_quarter(way_nearest(cell_floor(trip))) * (FULL_TURN / 4);
    }
    thing_move(&thing, cell_of(0, drag->rise, 0));
    return thing;
}

/* Of the first and those after it. A belt is straight, and no treasure is buried. */
static bool row_member(const Workbench *bench, const Thing *first, int32_t place, Thing *member)
{
    Cell trip = cell_sub(bench->drag.end, bench->drag.start);
    if (placement_is_deck(first)) {
        const Way way = way_facing(first->object.yaw);
        trip = cell_along(cell_of(0, 0, 0), way, abs(trip.at[way.axis]));
    }
    const int32_t length = max_i32(abs(trip.x), max_i32(abs(trip.y), abs(trip.z)));
    const int32_t along = place * row_spacing(first);
    *member = *first;
    if (place == 0 || along == 0 || along > length) {
        return place == 0;
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        trip.at[axis] = divide_rounded((int64_t)trip.at[axis] * along, length);
    }
    thing_move(member, trip);
    const World *world = workbench_world(bench);
    while (!placement_is_deck(member) && placement_is_solid(world, thing_cells(member).first)) {
        thing_move(member, cell_of(0, 1, 0));
    }
    return thing_fits(member, world);
}

static void press(Workbench *bench)
{
    const Thing thing = thing_of_part(bench->part, cell_of(0, 0, 0));
    Cell cell;
    const Aim aim = placement_aim(bench, &thing, &cell);
    if (aim.found) {
        workbench_begin_drag(bench, &OBJECT_TOOL, &aim, cell);
    }
}

static void track(Workbench *bench)
{
    Drag *drag = &bench->drag;
    Cell shift;
    const Thing thing = thing_of_part(bench->part, drag->start);
    if (thing_is(&thing, OBJECT_LIFT) && placement_find_landing(bench, drag->start, &drag->end)) {
        return;
    }
    if (placement_is_deck(&thing)) { /* It may have been put beside the cell that was pressed. */
        drag->end = workbench_cell_in_plane(bench);
    } else if (workbench_shift_in_plane(bench, &shift)) {
        drag->end = range_nearest(workbench_world(bench)->bounds, cell_add(drag->start, shift));
    }
}

static void release(Workbench *bench)
{
    const World *world = workbench_world(bench);
    Thing thing = dragged(bench);
    if (!workbench_check_thing(bench, &thing)) {
        workbench_end_drag(bench);
        return;
    }
    signal_names_give(world, &thing);
    snprintf(thing.text, sizeof thing.text, "Hello!");
    Buffer edit = { 0 };
    Thing member;
    for (int32_t place = 0; row_member(bench, &thing, place, &member); place++) {
        placement_write(world, &member, &edit);
    }
    workbench_end_drag(bench);
    if (workbench_apply(bench, &edit)) {
        workbench_choose(bench, thing_find_added(bench->document, &thing));
        bench->asks_for_text = thing.ref.kind == PART_SIGN;
        signal_names_announce(bench, &thing);
    }
}

static void show_drag(const Workbench *bench, Preview preview)
{
    const Thing thing = dragged(bench);
    const Route *route = &thing.object.route;
    Thing member;
    int32_t count = 0;
    for (; row_member(bench, &thing, count, &member); count++) {
        preview_thing(bench, preview, &member);
    }
    if (row_spacing(&thing) > 0) {
        preview_hint(preview, "Let go to place %d in a row", count);
    } else if (drags_route(&thing)) {
        preview_cell(preview, cell_at(route->to));
        preview_hint(preview, "Drag to the far end of its route and let go. Raise to take that up");
    } else {
        preview_hint(preview, "%s",
                     thing_has_heading(&thing) ? "Drag the way it should face, and let go"
                                               : "Let go to place it");
    }
}

static void show(const Workbench *bench, Preview preview)
{
    const CatalogueEntry entry = catalogue_describe(bench->part);
    const Thing sample = thing_of_part(bench->part, cell_of(0, 0, 0));
    Cell cell;
    if (!placement_aim(bench, &sample, &cell).found) {
        preview_hint(preview, "Point at the ground to place the %s", entry.name);
        return;
    }
    const Thing thing = in_hand(bench, cell);
    preview_thing(bench, preview, &thing);
    if (thing_is_traveller(&thing)) {
        preview_hint(preview, "Drag from where the %s starts to where it goes", entry.name);
    } else if (row_spacing(&thing) > 0) {
        preview_hint(preview, "Click to place the %s, or drag out a row", entry.name);
    } else {
        preview_hint(preview, "Click to place the %s%s", entry.name,
                     thing_has_heading(&thing) ? ", or drag the way it should face" : "");
    }
}

const Handler OBJECT_TOOL = { .press = press,
                              .track = track,
                              .release = release,
                              .show_drag = show_drag,
                              .show = show,
                              .rises = true };
