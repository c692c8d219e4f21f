#include "shared/formats/spawn_search.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"

enum {
    ROOMY = 7,        /* A square with this side is as good as any larger. */
    HOMING_BERTH = 3, /* Cells to keep from a homing mine, so that it sleeps on. */
};

/* The world from above, in storage coordinates. */
typedef struct Column {
    int16_t height; /* One above its top block, not counting props. */
    bool safe;
    uint8_t square; /* The side of the level, safe square that has its last corner here. */
} Column;

typedef struct SpawnPlan {
    Column *columns; /* Owned. */
    Cell size;
} SpawnPlan;

static Column *column_at(const SpawnPlan *plan, int32_t x, int32_t z)
{
    return &plan->columns[x + plan->size.x * z];
}

/* Chunks and their cells both come from the bottom up, so the last block seen is the top one. */
static void survey(const SpawnPlan *plan, const World *world)
{
    const Grid *grid = &world->grid;
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        CellRange range = grid_chunk_range(grid, i);
        range.first.y = grid->chunks[i].cells ? range.first.y : range.last.y;
        FOR_EACH_CELL (cell, range) {
            const BlockKind kind = world_kind(world, grid_get(grid, cell));
            if (kind != BLOCK_AIR && kind != BLOCK_PROP) {
                *column_at(plan, cell.x, cell.z) =
                    (Column){ .height = (int16_t)(cell.y + 1), .safe = kind == BLOCK_SOLID };
            }
        }
    }
}

/* Rules out the ground within `berth` cells of a route, a block at a time. */
static void avoid(const SpawnPlan *plan, const World *world, const Route *route, int32_t berth)
{
    const Cell from = cell_sub(cell_at(route->from), world->bounds.first);
    const Cell trip = cell_sub(cell_at(route->to), cell_at(route->from));
    const int32_t steps = max_i32(max_i32(abs(trip.x), abs(trip.z)), 1);
    const CellRange around = { cell_of(-berth, 0, -berth), cell_of(berth, 0, berth) };
    for (int32_t step = 0; step <= steps; step++) {
        FOR_EACH_CELL (offset, around) {
            const int32_t x = from.x + trip.x * step / steps + offset.x;
            const int32_t z = from.z + trip.z * step / steps + offset.z;
            column_at(plan, clamp_i32(x, 0, plan->size.x - 1), clamp_i32(z, 0, plan->size.z - 1))
                ->safe = false;
        }
    }
}

static void avoid_shots(const SpawnPlan *plan, const World *world, const Gun *gun)
{
    const int32_t last_age = max_i32(world_flight_ticks(world, gun) - 1, 0);
    const Route flight = { .from = gun->muzzle, .to = shot_position(gun, last_age) };
    avoid(plan, world, &flight, 1);
}

static void avoid_object(const SpawnPlan *plan, const World *world, uint32_t index)
{
    const Object *object = &world->objects[index];
    const ObjectRule *rule = &OBJECT_RULES[object->kind];
    if (rule->dangerous || rule->mover == MOVER_CRATE || rule->touch == TOUCH_INVERT) {
        avoid(plan, world, &object->route, rule->mover == MOVER_MINE ? HOMING_BERTH : 1);
    }
    Gun guns[GUNS_PER_SHOOTER];
    for (uint32_t i = guns_of(object, index, guns); i-- > 0;) {
        avoid_shots(plan, world, &guns[i]);
    }
}

/* 0 if no column is safe. */
static int32_t commonest_height(const SpawnPlan *plan)
{
    uint32_t areas[MAX_WORLD_SIDE + 1] = { 0 };
    for (int32_t i = 0; i < plan->size.x * plan->size.z; i++) {
        areas[plan->columns[i].height] += plan->columns[i].safe;
    }
    int32_t best = 0;
    for (int32_t height = 1; height <= plan->size.y; height++) {
        best = areas[height] > areas[best] ? height : best;
    }
    return best;
}

static int32_t square_at(const SpawnPlan *plan, int32_t x, int32_t z)
{
    return x < 0 || z < 0 ? 0 : column_at(plan, x, z)->square;
}

/* The middle of the widest square at that height, and of those the nearest to the world's. */
static Cell roomiest_cell(const SpawnPlan *plan, Cell origin, int32_t height)
{
    Cell best = cell_of(0, height, 0);
    int32_t best_score = 0;
    const CellRange layer = { cell_of(0, height, 0),
                              cell_of(plan->size.x - 1, height, plan->size.z - 1) };
    FOR_EACH_CELL (cell, layer) {
        Column *column = column_at(plan, cell.x, cell.z);
        if (!column->safe || column->height != height) {
            continue;
        }
        const int32_t beside =
            min_i32(square_at(plan, cell.x - 1, cell.z), square_at(plan, cell.x, cell.z - 1));
        const int32_t behind = square_at(plan, cell.x - 1, cell.z - 1);
        column->square = (uint8_t)min_i32(1 + min_i32(beside, behind), ROOMY);
        const int32_t half = column->square / 2;
        const Cell middle = cell_add(origin, cell_sub(cell, cell_of(half, 0, half)));
        const int32_t score = column->square * 2 * MAX_WORLD_SIDE - abs(middle.x) - abs(middle.z);
        if (score > best_score) {
            best = middle;
            best_score = score;
        }
    }
    return best;
}

static int32_t degrees_toward_middle(Cell cell)
{
    if (abs(cell.x) > abs(cell.z)) {
        return cell.x < 0 ? 90 : 270;
    }
    return cell.z > 0 ? 180 : 0;
}

void spawn_search(World *world, Warnings *warnings)
{
    const Cell size = world->grid.size;
    const SpawnPlan plan = { memory_new((size_t)size.x * (size_t)size.z, sizeof(Column)), size };
    survey(&plan, world);
    for (uint32_t i = 0; i < world->object_count; i++) {
        avoid_object(&plan, world, i);
    }
    const int32_t height = commonest_height(&plan);
    Cell cell = cell_of(0, ground_height_at(world, 0, 0), 0);
    if (height > 0) {
        cell = roomiest_cell(&plan, world->bounds.first, height);
    } else {
        warnings_add(warnings, "there is no spawn, and no safe ground to put one on");
    }
    world->spawn = cell_floor(cell);
    world->spawn_yaw = degrees_toward_middle(cell) * DEGREE;
    free(plan.columns);
}
