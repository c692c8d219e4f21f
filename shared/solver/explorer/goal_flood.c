#include "shared/solver/explorer/goal_flood.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

#include "shared/sim/sensors.h"
#include "shared/sim/signals.h"

enum { MAX_BINS = 1 << 22, MARGIN = 4, UNREACHED = UINT16_MAX - 1, CLOSED = UINT16_MAX };

static void take_in(CellRange *range, Cell cell)
{
    *range = range_union(*range, range_widened(range_of_cell(cell), MARGIN));
}

static CellRange occupied_range(const World *world)
{
    const Cell spawn = cell_at(world->spawn);
    CellRange range = { spawn, spawn };
    for (uint32_t i = 0; i < world->grid.chunk_count; i++) {
        if (!world_chunk_is_air(world, i)) {
            const CellRange chunk = grid_chunk_range(&world->grid, i);
            take_in(&range, cell_add(chunk.first, world->bounds.first));
            take_in(&range, cell_add(chunk.last, world->bounds.first));
        }
    }
    for (uint32_t i = 0; i < world->object_count; i++) {
        take_in(&range, cell_at(world->objects[i].route.from));
    }
    if (world->view == VIEW_SIDE) {
        range.first.z = range.last.z = spawn.z;
    }
    return range;
}

static size_t bin_count(const GoalFlood *flood)
{
    return (size_t)flood->size.x * (size_t)flood->size.y * (size_t)flood->size.z;
}

/* A cell outside the range counts as the nearest inside. */
static uint32_t bin_of(const GoalFlood *flood, Cell cell)
{
    int32_t bin = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const int32_t first = flood->range.first.at[axis];
        const int32_t inside = clamp_i32(cell.at[axis], first, flood->range.last.at[axis]);
        bin = bin * flood->size.at[axis] + (inside - first) / flood->scale + 1;
    }
    return (uint32_t)bin;
}

void goal_flood_init(GoalFlood *flood, const World *world, TimeBudget *budget)
{
    *flood = (GoalFlood){ .range = occupied_range(world) };
    const Cell span = cell_sub(flood->range.last, flood->range.first);
    do {
        const int32_t scale = ++flood->scale;
        flood->size = cell_of(span.x / scale + 3, span.y / scale + 3, span.z / scale + 3);
    } while (bin_count(flood) > time_budget_room(budget, MAX_BINS));
    flood->blank = memory_new(bin_count(flood), sizeof *flood->blank);
    flood->steps = memory_new(bin_count(flood), sizeof *flood->steps);
    flood->queue = memory_new(bin_count(flood), sizeof *flood->queue);
    for (size_t i = 0; i < bin_count(flood); i++) {
        flood->blank[i] = CLOSED;
    }
    FOR_EACH_CELL (cell, flood->range) {
        if (!time_budget_spend(budget, 2)) {
            return;
        }
        const BlockId id = world_block(world, cell);
        if (world_behaviour(world, id)->solidity != SOLID_ALWAYS || id == ID_INVISIBLE_WALL) {
            flood->blank[bin_of(flood, cell)] = UNREACHED;
        }
    }
}

void goal_flood_free(GoalFlood *flood)
{
    free(flood->blank);
    free(flood->steps);
    free(flood->queue);
}

bool plate_wants_crate(const Moment *now, uint32_t object)
{
    const Wiring *wiring = &now->world->wiring;
    const Object *plate = &now->world->objects[object];
    const Sender *sender = wiring_sender(wiring, plate);
    return sender && plate->kind == OBJECT_PLATE &&
           !sensor_holds_crate(now->progress->values[plate_sensor_slot(wiring, sender)]);
}

bool object_is_wanted(const Moment *now, uint32_t object)
{
    const Sender *sender = wiring_sender(&now->world->wiring, &now->world->objects[object]);
    if (sender) {
        return !signal_is_on(now, sender->signal);
    }
    const TouchEffect touch = OBJECT_RULES[now->world->objects[object].kind].touch;
    if (touch == TOUCH_EXIT) {
        return exit_is_open(now);
    }
    if (touch == TOUCH_KEY) {
        const uint32_t colour = now->world->objects[object].kind - OBJECT_KEY_RED;
        return !(now->progress->values[SLOT_KEYS] >> colour & 1) && !object_is_spent(now, object);
    }
    return touch == TOUCH_TREASURE && !object_is_spent(now, object);
}

/* So that it leads to a lever, and not up to the gate that the lever opens. */
static void close_shut_gates(GoalFlood *flood, const Moment *now, TimeBudget *budget)
{
    const Wiring *wiring = &now->world->wiring;
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        const SignalGate *gate = &wiring->gates[i];
        const CellRange cells = range_intersection(gate->box, flood->range);
        if (range_is_empty(cells) || gate_is_open(now, gate) ||
            !time_budget_spend(budget, range_volume(cells))) {
            continue;
        }
        FOR_EACH_CELL (cell, cells) {
            if (world_block(now->world, cell) == gate_block(wiring, gate)) {
                flood->steps[bin_of(flood, cell)] = CLOSED;
            }
        }
    }
}

void goal_flood_fill(GoalFlood *flood, const Moment *now, ObjectTest *is_wanted, TimeBudget *budget)
{
    memcpy(flood->steps, flood->blank, bin_count(flood) * sizeof *flood->steps);
    close_shut_gates(flood, now, budget);
    uint32_t count = 0;
    for (uint32_t i = 0; i < now->world->object_count; i++) {
        const uint32_t bin = bin_of(flood, cell_at(now->world->objects[i].route.from));
        if (is_wanted(now, i) && flood->steps[bin] != 0) {
            flood->steps[bin] = 0;
            flood->queue[count++] = bin;
        }
    }
    flood->has_goal = count > 0;
    const uint32_t row = (uint32_t)flood->size.z;
    const uint32_t layer = row * (uint32_t)flood->size.y;
    for (uint32_t i = 0; i < count && time_budget_spend(budget, 16); i++) {
        const uint32_t bin = flood->queue[i];
        const uint32_t around[] = {
            bin - 1, bin + 1, bin - row, bin + row, bin - layer, bin + layer
        };
        for (size_t k = 0; k < COUNT_OF(around); k++) {
            if (flood->steps[around[k]] == UNREACHED) {
                flood->steps[around[k]] = (uint16_t)min_i32(flood->steps[bin] + 1, UNREACHED - 1);
                flood->queue[count++] = around[k];
            }
        }
    }
}

static Cell cell_of_body(Vec3 feet)
{
    return cell_at(vec3_add(feet, vec3_of(0, BLOCK / 4, 0)));
}

int32_t goal_flood_distance(const GoalFlood *flood, Vec3 feet)
{
    const int32_t steps =
        vec3_equal(feet, NOWHERE) ? UNREACHED : flood->steps[bin_of(flood, cell_of_body(feet))];
    return steps * flood->scale;
}

Vec3 goal_flood_ahead(const GoalFlood *flood, Vec3 feet, int32_t steps)
{
    Cell cell = cell_of_body(feet);
    /* Each axis has its turn, so that open space is crossed on the slant. */
    for (int32_t i = 0; i < AXIS_COUNT * steps && steps > 0; i++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            Cell next = cell;
            next.at[i % AXIS_COUNT] += side * flood->scale;
            if (flood->steps[bin_of(flood, next)] < flood->steps[bin_of(flood, cell)]) {
                cell = next;
                break;
            }
        }
    }
    return cell_floor(cell);
}
