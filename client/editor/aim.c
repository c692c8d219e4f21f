#include "client/editor/aim.h"

#include "client/render/drawn_world.h"
#include "client/render/editor_overlay.h"
#include "client/render/line_of_sight.h"
#include "shared/sim/object_kinds.h"

static const float REACH = VIEW_DISTANCE;

BlockId aim_block_in(const World *world, Cell cell)
{
    return range_has_cell(world->bounds, cell) ? world_block(world, cell)
                                               : drawn_world_block(world, cell);
}

static bool stops(const World *world, Cell cell, RayStop stop)
{
    const BlockId id = aim_block_in(world, cell);
    return id != ID_AIR &&
           (stop == STOP_AT_ANY || world_behaviour(world, id)->solidity != SOLID_NEVER ||
            (stop == STOP_AT_SOLID_OR_WATER && world_kind(world, id) == BLOCK_WATER));
}

static Way way_between(Cell from, Cell to)
{
    const Axis axis = from.x != to.x ? AXIS_X : (from.y != to.y ? AXIS_Y : AXIS_Z);
    return (Way){ axis, to.at[axis] - from.at[axis] };
}

/* An eye that is under water or in a wall looks through that first. */
static Aim first_block(const World *world, Ray ray, RayStop stop)
{
    CellWalk walk = cell_walk_start(ray.from, moved(ray.from, ray.way, REACH));
    BlockId around = world_block(world, walk.cell);
    for (Cell before = walk.cell; cell_walk_next(&walk), walk.entered < 1; before = walk.cell) {
        if (world_block(world, walk.cell) == around) {
            continue;
        }
        around = BLOCK_ID_COUNT;
        if (stops(world, walk.cell, stop) && !stops(world, before, STOP_AT_SOLID)) {
            const float distance = walk.entered * REACH;
            return (Aim){
                .found = true,
                .on_block = true,
                .block = walk.cell,
                .vacant = before,
                .face = way_between(walk.cell, before),
                .point = moved(ray.from, ray.way, distance),
                .distance = distance,
            };
        }
    }
    return (Aim){ .distance = REACH };
}

/* On the low side of a layer of cells. */
static Aim on_layer(Ray ray, Way face, int32_t layer)
{
    vec3s plane = xyz(0, 0, 0);
    plane.raw[face.axis] = in_blocks(layer_start(face.axis, layer));
    Aim aim = { .face = face, .distance = REACH };
    aim.found = aim_on_plane(ray, face.axis, plane, &aim.point);
    if (aim.found) {
        aim.vacant = cell_holding(aim.point);
        aim.vacant.at[face.axis] = layer;
        aim.block = aim.vacant;
        aim.distance = glms_vec3_distance(ray.from, aim.point);
    }
    return aim;
}

Aim aim_at_blocks(const World *world, Ray ray, WorkingPlane plane, RayStop stop)
{
    if (world->view == VIEW_SIDE) {
        const int32_t layer = drawn_world_player_layer(world) + plane.depth;
        Aim aim = on_layer(ray, (Way){ AXIS_Z, -1 }, layer);
        aim.on_block = aim.found && stops(world, aim.block, stop);
        return aim;
    }
    const Aim block = first_block(world, ray, stop);
    const Aim on_plane = on_layer(ray, (Way){ AXIS_Y, 1 }, plane.level);
    const bool hidden = plane.raised && on_plane.distance < block.distance - 0.01F;
    return block.found && !hidden ? block : on_plane;
}

typedef struct Search {
    Ray ray;
    float distance;
    Target nearest;
} Search;

static void try_box(Search *search, Target target, vec3s middle, vec3s half)
{
    const Ray ray = search->ray;
    const Bounds bounds = { glms_vec3_sub(middle, half), glms_vec3_add(middle, half) };
    const float share = line_of_sight_to_bounds(bounds, ray.from, moved(ray.from, ray.way, REACH));
    if (share > 0 && share < 1 && share * REACH < search->distance) {
        search->distance = share * REACH;
        search->nearest = target;
    }
}

static void try_object(Search *search, const World *world, uint32_t index, Vec3 centre)
{
    const ObjectKind kind = world->objects[index].kind;
    const ObjectRule *rule = &OBJECT_RULES[kind];
    const Target target = { PART_OBJECT, index };
    if (kind == OBJECT_PLATE && world->view != VIEW_SIDE) {
        try_box(search, target, raised(point_of(centre), -0.35F), xyz(0.5F, 0.15F, 0.5F));
    } else {
        const float half = rule->deck || rule->mover == MOVER_CRATE ? 0.5F : 0.42F;
        try_box(search, target, point_of(centre), xyz(half, 0.5F, half));
    }
}

Target aim_at_things(const World *world, Ray ray, const Aim *blocks, int32_t clock)
{
    /* What is flush with a block wins, and side-on so does all in the layer. */
    const float allowance = world->view == VIEW_SIDE ? 0.9F : 0.05F;
    const bool stopped = blocks->on_block || world->view == VIEW_SIDE;
    Search search = { ray, stopped ? blocks->distance + allowance : REACH, { PART_BLOCK, 0 } };
    if (world->view == VIEW_SIDE) { /* The layers in front are cut away. */
        search.ray.from = moved(ray.from, ray.way, blocks->distance - 0.05F);
        search.distance = allowance;
    }
    if (blocks->on_block && world_kind(world, world_block(world, blocks->block)) == BLOCK_GATE) {
        search.nearest = (Target){ PART_GATE, world_block(world, blocks->block) - ID_FIRST_GATE };
    }
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Route *route = &world->objects[i].route;
        try_object(&search, world, i, route->from);
        if (route->out > 0) {
            try_object(&search, world, i, route_position(route, clock));
        }
    }
    const vec3s slim = xyz(0.4F, 0.5F, 0.4F);
    for (uint32_t i = 0; i < world->sign_count; i++) {
        try_box(&search, (Target){ PART_SIGN, i }, point_of(world->signs[i].centre), slim);
    }
    try_box(&search, (Target){ PART_SPAWN, 0 }, raised(point_of(world->spawn), 0.5F), slim);
    return search.nearest;
}

bool aim_on_plane(Ray ray, Axis axis, vec3s point, vec3s *met)
{
    const float gap = point.raw[axis] - ray.from.raw[axis];
    const float closing = ray.way.raw[axis];
    if (gap * closing <= 0 || fabsf(gap) > fabsf(closing) * 2 * REACH) {
        return false;
    }
    *met = moved(ray.from, ray.way, gap / closing);
    return true;
}

bool aim_touches_handle(Ray ray, vec3s handle)
{
    const float along = glms_vec3_dot(glms_vec3_sub(handle, ray.from), ray.way);
    const float miss = glms_vec3_distance(moved(ray.from, ray.way, along), handle);
    return along > 0 && miss < fmaxf(1.3F * HANDLE_RADIUS, along / 150);
}

int32_t aim_along_axis(const View *view, vec3s point, Axis axis, vec2s pixels)
{
    vec3s step = point;
    step.raw[axis] += 1;
    vec2s here;
    vec2s there;
    vec2s beside;
    if (!view_project(view, point, &here) || !view_project(view, step, &there) ||
        !view_project(view, moved(point, view->right, 1), &beside)) {
        return 0;
    }
    /* An axis that is seen end on would race, so it is taken to run up the screen. */
    const float least = fmaxf(0.4F * glms_vec2_distance(here, beside), 2);
    vec2s block = glms_vec2_sub(there, here);
    if (glms_vec2_norm(block) < least) {
        const bool away = axis == AXIS_Y || view->forward.raw[axis] > 0;
        block = (vec2s){ { 0, away ? -least : least } };
    }
    return (int32_t)lroundf(glms_vec2_dot(pixels, block) / glms_vec2_norm2(block));
}
