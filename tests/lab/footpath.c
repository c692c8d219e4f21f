#include "tests/lab/footpath.h"

#include "shared/base/memory.h"
#include "shared/sim/trig.h"

enum { LONGEST_DROP = 3, NEAR_ENOUGH = BLOCK / 8, SLOWS_WITHIN = BLOCK / 10 };

typedef struct Node {
    Cell cell;
    uint32_t parent;
} Node;

static BlockKind kind_at(const World *world, Cell cell, int32_t above)
{
    return world_kind(world, world_block(world, cell_add(cell, cell_of(0, above, 0))));
}

static bool is_clear(const World *world, Cell cell, int32_t height)
{
    for (int32_t above = 0; above < height; above++) {
        if (kind_at(world, cell, above) != BLOCK_AIR && kind_at(world, cell, above) != BLOCK_PROP) {
            return false;
        }
    }
    return true;
}

static bool take_step(const World *world, Cell from, Way way, Cell *to)
{
    for (int32_t rise = 1; rise >= -LONGEST_DROP; rise--) {
        *to = cell_add(from, cell_of(0, rise, 0));
        to->at[way.axis] += way.side;
        if (kind_at(world, *to, -1) == BLOCK_SOLID && is_clear(world, *to, 2 - min_i32(rise, 0)) &&
            is_clear(world, from, 2 + rise)) {
            return true;
        }
    }
    return false;
}

/* Returns whether it is in the world, and new. */
static bool mark(const World *world, bool *seen, Cell cell)
{
    const Cell size = world->grid.size;
    const Cell at = cell_sub(cell, world->bounds.first);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (at.at[axis] < 0 || at.at[axis] >= size.at[axis]) {
            return false;
        }
    }
    bool *flag = &seen[(at.y * size.z + at.z) * size.x + at.x];
    const bool fresh = !*flag;
    *flag = true;
    return fresh;
}

bool footpath_find(Footpath *footpath, const World *world, Cell from, Cell to)
{
    const Cell size = world->grid.size;
    bool *seen = memory_new((size_t)size.x * (size_t)size.y, (size_t)size.z);
    Node *nodes = memory_grow(NULL, 0, sizeof *nodes);
    nodes[0] = (Node){ from, 0 };
    uint32_t count = 1;
    uint32_t at = 0;
    for (; at < count && !cell_equal(nodes[at].cell, to); at++) {
        for (int32_t quarter = 0; quarter < LEVEL_WAYS; quarter++) {
            Cell next;
            if (take_step(world, nodes[at].cell, way_of_quarter(quarter), &next) &&
                mark(world, seen, next)) {
                nodes = memory_grow(nodes, count, sizeof *nodes);
                nodes[count++] = (Node){ next, at };
            }
        }
    }
    footpath->count = 0;
    for (; at != 0 && at < count && footpath->count < MAX_FOOTPATH; at = nodes[at].parent) {
        footpath->cells[footpath->count++] = nodes[at].cell;
    }
    free(nodes);
    free(seen);
    return at == 0;
}

static int8_t push(int64_t distance)
{
    const int32_t wanted = (int32_t)(distance / TRIG_ONE * INPUT_FULL / SLOWS_WITHIN);
    return (int8_t)clamp_i32(wanted, -INPUT_FULL, INPUT_FULL);
}

Input footpath_follow(Footpath *footpath, const World *world, const Player *player)
{
    for (; footpath->count > 0; footpath->count--) {
        const Vec3 ahead =
            vec3_sub(cell_floor(footpath->cells[footpath->count - 1]), player->position);
        if (abs(ahead.x) + abs(ahead.z) > NEAR_ENOUGH) {
            const int64_t sin = trig_sin(player->yaw);
            const int64_t cos = trig_cos(player->yaw);
            const bool climbs = ahead.y > 0 && world->movement != PROFILE_STEPPER;
            return (Input){ .forward = push(ahead.x * sin + ahead.z * cos),
                            .strafe = push(ahead.x * cos - ahead.z * sin),
                            .buttons = climbs ? BUTTON_JUMP : 0 };
        }
    }
    return (Input){ 0 };
}
