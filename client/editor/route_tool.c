#include "client/editor/route_tool.h"

#include "client/editor/tool_previews.h"

typedef enum { HANDLE_LEVEL, HANDLE_UPWARD, HANDLE_COUNT } RouteHandle;

/* Someone who is putting down a row of treasures has no use for a handle beside each. */
static bool find_owner(const Workbench *bench, Thing *thing)
{
    return bench->may_build && thing_find(bench->document, bench->chosen, thing) &&
           thing_can_travel(thing) &&
           (thing_has_route(thing) || thing_is_traveller(thing) || bench->tool == TOOL_SELECT);
}

/* With no route yet, it stands clear of the object. */
static vec3s handle_place(const Workbench *bench, const Thing *thing, RouteHandle handle)
{
    const vec3s end = point_of(thing->object.route.to);
    if (handle == HANDLE_UPWARD) {
        return raised(end, 1.3F);
    }
    return thing_has_route(thing) ? end : moved(end, bench->view.right, 1.3F);
}

static RouteHandle handle_count(const Workbench *bench)
{
    return workbench_is_side_on(bench) ? HANDLE_UPWARD : HANDLE_COUNT;
}

static RouteHandle pointed_handle(const Workbench *bench, const Thing *thing)
{
    for (RouteHandle handle = 0; bench->pointing && handle < handle_count(bench); handle++) {
        if (aim_touches_handle(workbench_ray(bench), handle_place(bench, thing, handle))) {
            return handle;
        }
    }
    return HANDLE_COUNT;
}

bool route_tool_is_pointed_at(const Workbench *bench)
{
    Thing thing;
    return find_owner(bench, &thing) && pointed_handle(bench, &thing) != HANDLE_COUNT;
}

static void show_handles(const Workbench *bench, Preview preview, const Thing *thing,
                         RouteHandle held)
{
    const vec3s end = point_of(thing->object.route.to);
    for (RouteHandle handle = 0; handle < handle_count(bench); handle++) {
        const vec3s place = handle_place(bench, thing, handle);
        const PinKind kind = handle == held ? PIN_HANDLE_HELD : PIN_HANDLE;
        overlay_add_pin(preview.overlay, (Pin){ kind, place, INK_CHOSEN });
        if (handle == HANDLE_UPWARD || !thing_has_route(thing)) {
            overlay_add_tether(
                preview.overlay,
                (Tether){ TETHER_ARROW, end, glms_vec3_lerp(end, place, 1.6F), INK_CHOSEN });
        }
    }
}

void route_tool_show_handles(const Workbench *bench, Preview preview)
{
    Thing thing;
    if (find_owner(bench, &thing)) {
        show_handles(bench, preview, &thing, pointed_handle(bench, &thing));
    }
}

static void press(Workbench *bench)
{
    Thing thing;
    if (!find_owner(bench, &thing)) {
        return;
    }
    const Aim aim = { .point = point_of(thing.object.route.to) };
    workbench_begin_drag(bench, &ROUTE_TOOL, &aim, cell_at(thing.object.route.to));
    bench->drag.thing = thing.ref;
    bench->drag.upward = pointed_handle(bench, &thing) == HANDLE_UPWARD;
}

static void track(Workbench *bench)
{
    Drag *drag = &bench->drag;
    Cell shift = cell_of(0, 0, 0);
    if (drag->upward) {
        const vec2s pixels = glms_vec2_sub(bench->pixel, drag->pixel);
        shift.y = aim_along_axis(&bench->view, drag->grip, AXIS_Y, pixels);
    } else if (!workbench_shift_in_plane(bench, &shift)) {
        return;
    }
    drag->end = range_nearest(workbench_world(bench)->bounds, cell_add(drag->start, shift));
}

static bool dragged(const Workbench *bench, Thing *thing)
{
    if (!thing_find(bench->document, bench->drag.thing, thing) || !thing_can_travel(thing)) {
        return false;
    }
    const Vec3 to = thing->object.route.to;
    const Cell end = drag_goal(&bench->drag);
    thing_set_far_end(thing, vec3_add(to, cell_floor(cell_sub(end, cell_at(to)))));
    return true;
}

static void release(Workbench *bench)
{
    Thing thing;
    if (drag_has_shifted(&bench->drag) && dragged(bench, &thing)) {
        workbench_put(bench, &thing);
    }
    workbench_end_drag(bench);
}

static void show_drag(const Workbench *bench, Preview preview)
{
    Thing thing;
    if (dragged(bench, &thing)) {
        preview_thing(bench, preview, &thing);
        preview_cell(preview, cell_at(thing.object.route.to));
        show_handles(bench, preview, &thing, bench->drag.upward ? HANDLE_UPWARD : HANDLE_LEVEL);
        preview_hint(preview, "Let go at the route's far end, or on the object for no route");
    }
}

static void show(const Workbench *bench, Preview preview)
{
    Thing thing;
    if (find_owner(bench, &thing)) {
        preview_cell(preview, cell_at(thing.object.route.to));
        preview_hint(preview, "Drag the far end of its route%s",
                     pointed_handle(bench, &thing) == HANDLE_UPWARD ? " up or down" : "");
    }
}

const Handler ROUTE_TOOL = { .press = press,
                             .track = track,
                             .release = release,
                             .show_drag = show_drag,
                             .show = show,
                             .rises = true };
