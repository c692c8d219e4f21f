#include "client/editor/tool_previews.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/render/drawn_world.h"

void preview_hint(Preview preview, const char *format, ...)
{
    if (preview.status->blocked) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(preview.status->hint, sizeof preview.status->hint, format, arguments);
    va_end(arguments);
}

void preview_blocked(Preview preview, const char *why)
{
    preview_hint(preview, "%s", why);
    preview.status->blocked = true;
}

void preview_cell(Preview preview, Cell cell)
{
    preview.status->pointing = true;
    preview.status->cell = cell;
}

void preview_outline(Preview preview, CellRange box, Colour ink)
{
    overlay_add_outline(preview.overlay, (Outline){ box, ink, .filled = false });
}

void preview_box(Preview preview, CellRange box, Colour ink)
{
    preview.status->sized = true;
    preview.status->box = box;
    preview_outline(preview, box, ink);
}

bool preview_fits(const Workbench *bench, Preview preview, CellRange box)
{
    if (range_contains(workbench_world(bench)->bounds, box)) {
        return true;
    }
    overlay_add_outline(preview.overlay, (Outline){ box, INK_BLOCKED, .filled = true });
    preview_blocked(preview, OUTSIDE_THE_WORLD);
    return false;
}

void preview_height(const Workbench *bench, Preview preview, Cell cell)
{
    const World *world = workbench_world(bench);
    if (world->view == VIEW_SIDE) {
        preview.overlay->plane = (WorkPlane){ true, AXIS_Z, cell };
        return;
    }
    Cell ground = cell_above(cell, -1);
    while (ground.y >= -1 && drawn_world_block(world, ground) == ID_AIR) {
        ground.y--;
    }
    if (ground.y == cell.y - 1 && ground.y >= -1) {
        return;
    }
    preview.overlay->plane = (WorkPlane){ true, AXIS_Y, cell };
    if (ground.y >= -1) {
        const Colour faint = colour_faded(INK_PLAIN, 0.6F);
        const vec3s foot = direction_of(cell_above(ground, 1));
        overlay_add_tether(preview.overlay,
                           (Tether){ TETHER_LINE, direction_of(cell), foot, faint });
        preview_outline(preview, range_of_cell(ground), faint);
    }
}

void preview_bearings(Preview preview, const Thing *thing)
{
    const Route *route = &thing->object.route;
    const vec3s from = point_of(route->from);
    if (thing_has_route(thing)) {
        overlay_add_tether(preview.overlay,
                           (Tether){ TETHER_ROUTE, from, point_of(route->to), INK_CHOSEN });
        preview_outline(preview, range_of_cell(cell_at(route->to)), colour_faded(INK_CHOSEN, 0.6F));
    }
    if (thing_has_heading(thing)) {
        const vec3s way = direction_from_angles((float)thing->object.yaw / DEGREE, 0);
        overlay_add_tether(preview.overlay,
                           (Tether){ TETHER_ARROW, from, moved(from, way, 1.5F), INK_CHOSEN });
    }
}

void preview_thing(const Workbench *bench, Preview preview, const Thing *thing)
{
    const Object *object = &thing->object;
    const CellRange cells = thing_cells(thing);
    preview_cell(preview, cells.first);
    if (!preview_fits(bench, preview, cells) ||
        (thing_has_route(thing) &&
         !preview_fits(bench, preview, range_of_cell(cell_at(object->route.to))))) {
        return;
    }
    if (thing->ref.kind == PART_OBJECT || thing->ref.kind == PART_SIGN) {
        const vec3s centre = point_of(route_position(&object->route, bench->clock));
        overlay_add_object(preview.overlay,
                           (PreviewObject){ object->kind, centre, (float)object->yaw / DEGREE,
                                            .is_sign = thing->ref.kind == PART_SIGN });
    }
    const bool bare = thing->ref.kind == PART_GATE || thing->ref.kind == PART_SPAWN;
    overlay_add_outline(preview.overlay, (Outline){ cells, INK_PLAIN, .filled = bare });
    preview_bearings(preview, thing);
    preview_height(bench, preview,
                   thing_has_route(thing) ? cell_at(object->route.to) : cells.first);
}

void preview_selection(Preview preview, CellRange box)
{
    preview.status->sized = true;
    preview.status->box = box;
    overlay_add_outline(preview.overlay, (Outline){ box, INK_CHOSEN, .filled = true });
}

void preview_copy(const Workbench *bench, Preview preview, const Clipboard *copy, Cell corner)
{
    const World *world = clipboard_world(copy);
    const Cell offset = cell_sub(corner, world->bounds.first);
    const Cell size = clipboard_size(copy);
    const CellRange box = range_of_size(corner, size);
    preview.overlay->paste = (PreviewWorld){ world, bench->preview_serial, offset };
    preview_cell(preview, corner);
    preview_box(preview, box, preview_fits(bench, preview, box) ? INK_PLAIN : INK_BLOCKED);
    preview_height(
        bench, preview,
        cell_add(corner, cell_of(size.x / 2, 0, workbench_is_side_on(bench) ? 0 : size.z / 2)));
}
