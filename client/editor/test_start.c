#include "client/editor/test_start.h"

#include "client/editor/aim.h"
#include "client/render/drawn_world.h"
#include "shared/sim/object_kinds.h"

enum { SEARCH_ACROSS = 12, SEARCH_UP = 8, SEARCH_DOWN = 32 };

static const float FOCUS_DISTANCE = 9; /* Blocks: as far as the camera starts from the spawn. */

static bool is_harmless(const BlockBehaviour *behaviour)
{
    return behaviour->effect == EFFECT_NONE || behaviour->effect == EFFECT_SWIM;
}

static bool has_room(const World *world, Cell cell)
{
    const BlockBehaviour *behaviour = world_behaviour(world, world_block(world, cell));
    return behaviour->solidity == SOLID_NEVER && is_harmless(behaviour);
}

static bool is_safe(const World *world, Cell cell)
{
    const BlockId below = drawn_world_block(world, cell_above(cell, -1));
    const BlockBehaviour *ground = world_behaviour(world, below);
    if (!range_has_cell(world->bounds, cell) || ground->solidity != SOLID_ALWAYS ||
        !is_harmless(ground) || !has_room(world, cell) || !has_room(world, cell_above(cell, 1))) {
        return false;
    }
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const ObjectRule *rule = &OBJECT_RULES[object->kind];
        if ((rule->dangerous || rule->mover == MOVER_CRATE || object_is_exit(object)) &&
            glms_vec3_distance(point_of(object->route.from), middle_of(cell)) < 1.9F) {
            return false;
        }
    }
    return true;
}

/* Ground below the point counts as nearer than ground beside it. */
static bool find_near(const World *world, vec3s point, Cell *found)
{
    const Cell middle = cell_holding(point);
    const int32_t deep = world->view == VIEW_SIDE ? 0 : SEARCH_ACROSS;
    const CellRange around = { cell_sub(middle, cell_of(SEARCH_ACROSS, SEARCH_DOWN, deep)),
                               cell_add(middle, cell_of(SEARCH_ACROSS, SEARCH_UP, deep)) };
    float nearest = INFINITY;
    FOR_EACH_CELL (cell, around) {
        vec3s offset = glms_vec3_sub(middle_of(cell), point);
        offset.y *= offset.y < 0 ? 0.4F : 1;
        if (glms_vec3_norm2(offset) < nearest && is_safe(world, cell)) {
            nearest = glms_vec3_norm2(offset);
            *found = cell;
        }
    }
    return nearest < INFINITY;
}

bool test_start_find(const World *world, const View *view, Cell *cell)
{
    const Ray ahead = { view->pose.eye, view->forward };
    const Aim aim = aim_at_blocks(world, ahead, (WorkingPlane){ .level = 0 }, STOP_AT_SOLID);
    if (world->view == VIEW_SIDE) {
        return find_near(world, xyz(aim.point.x, aim.point.y, (float)aim.block.z), cell);
    }
    const bool close = aim.on_block && aim.distance < FOCUS_DISTANCE;
    const vec3s focus =
        close ? middle_of(aim.vacant) : moved(ahead.from, ahead.way, FOCUS_DISTANCE);
    return find_near(world, focus, cell) ||
           (aim.on_block && find_near(world, middle_of(aim.vacant), cell));
}
