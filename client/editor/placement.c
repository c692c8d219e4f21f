#include "client/editor/placement.h"

#include "client/editor/edit_writer.h"
#include "shared/sim/object_kinds.h"

enum { MOST_SETTLING = 8 }; /* Cells up or down to the ground. */

bool placement_is_solid(const World *world, Cell cell)
{
    return world_behaviour(world, aim_block_in(world, cell))->solidity != SOLID_NEVER;
}

bool placement_is_deck(const Thing *thing)
{
    return thing->ref.kind == PART_OBJECT && OBJECT_RULES[thing->object.kind].deck;
}

static bool needs_ground(const Thing *thing)
{
    const ObjectRule *rule = &OBJECT_RULES[thing->object.kind];
    return thing->ref.kind != PART_OBJECT || rule->fixed || rule->use != USE_NONE ||
           rule->touch == TOUCH_CHECKPOINT || rule->weapon == WEAPON_CANNON ||
           thing_is(thing, OBJECT_EXIT) || thing_is(thing, OBJECT_CRATE) ||
           thing_is(thing, OBJECT_BULLDOZER) || thing_is(thing, OBJECT_SLIME);
}

static bool holds_other_crate(const Workbench *bench, const Thing *thing, Cell cell)
{
    const World *world = workbench_world(bench);
    if (thing->ref.id != NO_ITEM && range_has_cell(thing_cells(thing), cell)) {
        return false;
    }
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (object->kind == OBJECT_CRATE && cell_equal(cell_at(object->route.from), cell)) {
            return true;
        }
    }
    return false;
}

static bool is_taken(const Workbench *bench, const Thing *thing, Cell cell)
{
    return placement_is_solid(workbench_world(bench), cell) ||
           holds_other_crate(bench, thing, cell);
}

static Cell settled(const Workbench *bench, const Thing *thing, Cell cell)
{
    for (int32_t up = 0; up < MOST_SETTLING && is_taken(bench, thing, cell); up++) {
        cell.y++;
    }
    for (int32_t down = 0; needs_ground(thing) && down < MOST_SETTLING; down++) {
        if (is_taken(bench, thing, cell_above(cell, -down - 1))) {
            return cell_above(cell, -down);
        }
    }
    return cell;
}

/* In the floor, or for a lift beside it if the pointer is on its edge. */
static Cell level_with_floor(const World *world, const Thing *thing, const Aim *aim)
{
    Cell best = aim->block;
    float nearest = INFINITY;
    for (int32_t quarter = 0; thing_is(thing, OBJECT_LIFT) && quarter < LEVEL_WAYS; quarter++) {
        const Cell beside = cell_along(aim->block, way_of_quarter(quarter), 1);
        const float distance = glms_vec3_distance(middle_of(beside), aim->point);
        if (distance < nearest && range_has_cell(world->bounds, beside) &&
            !placement_is_solid(world, beside)) {
            nearest = distance;
            best = beside;
        }
    }
    return best;
}

Aim placement_aim(const Workbench *bench, const Thing *thing, Cell *cell)
{
    const World *world = workbench_world(bench);
    const bool swims = thing_is(thing, OBJECT_FISH);
    WorkingPlane plane = bench->plane;
    plane.depth = 0; /* Players never meet what is behind their layer. */
    const Aim aim =
        aim_at_blocks(world, workbench_ray(bench), plane,
                      swims || placement_is_deck(thing) ? STOP_AT_SOLID_OR_WATER : STOP_AT_SOLID);
    const bool on_floor = aim.on_block && aim_is_from_above(&aim);
    if (aim.on_block && swims && !placement_is_solid(world, aim.block)) {
        *cell = aim.block;
    } else if (placement_is_deck(thing)) {
        const bool sinks = on_floor && aim.block.y >= 0 && placement_is_solid(world, aim.block);
        *cell = sinks ? level_with_floor(world, thing, &aim) : aim.vacant;
    } else {
        *cell = !aim.on_block && plane.raised ? aim.vacant : settled(bench, thing, aim.vacant);
    }
    return aim;
}

/* Steps that miss no cell on a line, as it is seen from above. */
static int32_t level_steps(vec3s from, vec3s to)
{
    return (int32_t)ceilf(fmaxf(fabsf(to.x - from.x), fabsf(to.z - from.z)));
}

bool placement_find_landing(const Workbench *bench, Cell from, Cell *landing)
{
    const Aim aim = workbench_aim(bench, STOP_AT_SOLID);
    if (workbench_is_side_on(bench) || !aim.on_block || aim.block.y <= from.y) {
        return false;
    }
    if (!aim_is_from_above(&aim)) {
        *landing = aim.vacant;
        return true;
    }
    const vec3s floor = middle_of(aim.block);
    const vec3s over_start = middle_of(cell_of(from.x, aim.block.y, from.z));
    const int32_t steps = level_steps(floor, over_start);
    for (int32_t i = 1; i <= steps; i++) {
        const Cell cell = cell_holding(glms_vec3_lerp(floor, over_start, (float)i / (float)steps));
        if (!placement_is_solid(workbench_world(bench), cell)) {
            *landing = cell;
            return true;
        }
    }
    return false;
}

void placement_write(const World *world, const Thing *thing, Buffer *edit)
{
    if (placement_is_deck(thing) && placement_is_solid(world, thing_cells(thing).first)) {
        edit_writer_paint(edit, BRUSH_BOX, thing_cells(thing), part_of_block(ID_AIR));
    }
    edit_writer_put(edit, thing);
}

void placement_fit_route(const World *world, Thing *thing)
{
    Route *route = &thing->object.route;
    if (!placement_is_deck(thing) || !thing_has_route(thing) || route->from.y != route->to.y) {
        return;
    }
    const vec3s from = point_of(route->from);
    const vec3s to = point_of(route->to);
    const int32_t steps = level_steps(from, to);
    Cell first = cell_above(cell_holding(from), 1);
    Cell last = cell_above(cell_holding(to), 1);
    bool open = false;
    for (int32_t i = 0; i <= steps; i++) {
        const Cell cell = cell_holding(glms_vec3_lerp(from, to, (float)i / (float)steps));
        if (!placement_is_solid(world, cell)) {
            first = open ? first : cell;
            last = cell;
            open = true;
        }
    }
    route->from = cell_centre(first);
    thing_set_far_end(thing, cell_centre(last));
}
