#include "shared/solver/navigator/planner.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/signals.h"
#include "shared/solver/common/heap.h"

enum { OBSTACLE = BARRED / 2, SETBACK = BARRED / 16 };

/* The costs to each goal from where the player is. */
typedef struct GoalCosts {
    int32_t *present;
    int32_t *unlocked; /* Were every door open. */
    bool *needed;
} GoalCosts;

void planner_init(Planner *planner, const NavGraph *graph)
{
    *planner = (Planner){
        .graph = graph,
        .to_exit = memory_new(graph->goal_count, sizeof *planner->to_exit),
        .onward = memory_new(graph->goal_count, sizeof *planner->onward),
        .failures = memory_new(graph->goal_count, sizeof *planner->failures),
    };
    DistanceField field = { 0 };
    for (uint32_t exit = 0; exit < graph->goal_count && !graph->budget->over; exit++) {
        if (graph->goals[exit].kind != GOAL_EXIT || graph->goals[exit].after != 0) {
            continue;
        }
        const bool first = !field.bare;
        distance_field_fill(&field, graph, NULL, graph->goals[exit].spot);
        for (uint32_t i = 0; i < graph->goal_count; i++) {
            const int32_t cost = field.bare[graph->goals[i].spot];
            planner->to_exit[i] = first ? cost : min_i32(cost, planner->to_exit[i]);
        }
    }
    distance_field_free(&field);
}

void planner_free(Planner *planner)
{
    for (uint32_t i = 0; planner->graph && i < planner->graph->goal_count; i++) {
        free(planner->onward[i]);
    }
    free(planner->onward);
    free(planner->to_exit);
    free(planner->failures);
}

static bool has_locked_door(const Moment *now, int32_t colour)
{
    const Mechanisms *mechanisms = &now->world->mechanisms;
    for (uint32_t i = 0; i < mechanisms->count; i++) {
        const Mechanism *door = &mechanisms->items[i];
        if (door->id == ID_FIRST_KEY_DOOR + colour &&
            ticks_since(now, mechanism_slot(now->world, door->middle)) == NEVER) {
            return true;
        }
    }
    return false;
}

static bool has_running_saw(const Moment *now, Cell at)
{
    const CellRange row = { cell_sub(at, cell_of(SWITCH_RANGE, 0, 0)),
                            cell_add(at, cell_of(SWITCH_RANGE, 0, 0)) };
    FOR_EACH_CELL (cell, row) {
        const BlockId id = world_block(now->world, cell);
        if (world_kind(now->world, id) == BLOCK_SAW && block_is_active(now, cell, id)) {
            return true;
        }
    }
    return false;
}

bool goal_is_pending(const NavGraph *graph, const Moment *now, uint32_t goal)
{
    const Goal *it = &graph->goals[goal];
    const int32_t *values = now->progress->values;
    if (it->after != 0 && values[it->after] == 0) {
        return false;
    }
    switch (it->kind) {
    case GOAL_TREASURE:
        return values[it->slot] == 0;
    case GOAL_EXIT:
        return exit_is_open(now);
    case GOAL_KEY: {
        time_budget_spend(graph->budget, now->world->mechanisms.count);
        const int32_t colour = (int32_t)it->object->kind - OBJECT_KEY_RED;
        return values[it->slot] == 0 && !(values[SLOT_KEYS] >> colour & 1) &&
               has_locked_door(now, colour);
    }
    case GOAL_SWITCH:
        time_budget_spend(graph->budget, (int64_t)4 * SWITCH_RANGE * SWITCH_RANGE);
        return has_running_saw(now, cell_at(it->centre));
    case GOAL_LEVER: /* Flipping one back is left to the explorer. */
        return !signal_is_on(now, it->signal);
    default:
        return false; /* A field leads by way of a shield where one is needed. */
    }
}

/* Treasures are always needed; the rest only if a treasure or the exit is shut away. */
static void find_needs(const NavGraph *graph, const Moment *now, GoalCosts *costs)
{
    bool shut_away = false;
    for (uint32_t i = 0; i < graph->goal_count && !graph->budget->over; i++) {
        const GoalKind kind = graph->goals[i].kind;
        costs->needed[i] = goal_is_pending(graph, now, i);
        if (kind == GOAL_EXIT || (kind == GOAL_TREASURE && costs->needed[i])) {
            shut_away |= costs->present[i] - costs->unlocked[i] >= OBSTACLE / 2;
        }
    }
    for (uint32_t i = 0; i < graph->goal_count; i++) {
        costs->needed[i] &= shut_away || graph->goals[i].kind <= GOAL_EXIT;
    }
}

static void look_onward(Planner *planner, uint32_t goal)
{
    const NavGraph *graph = planner->graph;
    if (!planner->onward[goal]) {
        planner->onward[goal] = memory_new(graph->goal_count, sizeof(int32_t));
        costs_to_goals(graph, NULL, graph->goals[goal].spot, planner->onward[goal]);
    }
}

bool planner_look_ahead(Planner *planner)
{
    enum { MOST_GOALS = 48 }; /* Of more, most would never be needed. */
    for (uint32_t goal = 0; goal < planner->graph->goal_count && goal < MOST_GOALS; goal++) {
        if (!planner->onward[goal] && planner->graph->goals[goal].kind != GOAL_EXIT) {
            look_onward(planner, goal);
            return true;
        }
    }
    return false;
}

/* How many needed goals would be behind a new obstacle after this one, as by a one-way drop. */
static uint32_t count_losses(Planner *planner, const GoalCosts *costs, uint32_t goal)
{
    const NavGraph *graph = planner->graph;
    if (graph->goals[goal].kind == GOAL_EXIT) {
        return 0;
    }
    look_onward(planner, goal);
    uint32_t losses = 0;
    for (uint32_t i = 0; i < graph->goal_count; i++) {
        losses +=
            costs->needed[i] && planner->onward[goal][i] / OBSTACLE > costs->unlocked[i] / OBSTACLE;
    }
    return losses;
}

/* Near goals come first, but less so those near the exit, which will be on the way there. */
static int32_t score(const Planner *planner, const GoalCosts *costs, uint32_t goal)
{
    const int32_t onward = planner->to_exit[goal] < OBSTACLE ? planner->to_exit[goal] : 0;
    return costs->present[goal] - onward * 7 / 8 + (costs->needed[goal] ? 0 : SETBACK) +
           (int32_t)planner->failures[goal] * 2 * SETBACK;
}

uint32_t planner_choose(Planner *planner, const Moment *now, uint32_t spot, const bool *excluded)
{
    const NavGraph *graph = planner->graph;
    GoalCosts costs = { memory_new(graph->goal_count, sizeof(int32_t)),
                        memory_new(graph->goal_count, sizeof(int32_t)),
                        memory_new(graph->goal_count, sizeof(bool)) };
    costs_to_goals(graph, now, spot, costs.present);
    costs_to_goals(graph, NULL, spot, costs.unlocked);
    find_needs(graph, now, &costs);
    Heap ranking = { 0 };
    for (uint32_t i = 0; i < graph->goal_count && !graph->budget->over; i++) {
        if (!(excluded && excluded[i]) && goal_is_pending(graph, now, i)) {
            heap_push(&ranking, score(planner, &costs, i), i);
        }
    }
    uint32_t best = NO_GOAL;
    uint32_t fewest = UINT32_MAX;
    for (HeapEntry entry; fewest > 0 && time_budget_spend(graph->budget, graph->goal_count) &&
                          heap_pop(&ranking, &entry);) {
        if (best != NO_GOAL &&
            costs.present[entry.item] / OBSTACLE > costs.present[best] / OBSTACLE) {
            continue;
        }
        const uint32_t losses = count_losses(planner, &costs, entry.item);
        best = losses < fewest ? entry.item : best;
        fewest = losses < fewest ? losses : fewest;
    }
    heap_free(&ranking);
    free(costs.present);
    free(costs.unlocked);
    free(costs.needed);
    return best;
}
