#include "shared/solver/navigator/distance_field.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/signals.h"
#include "shared/solver/common/heap.h"
#include "shared/solver/common/jump_arc.h"

enum { HAZARD_TICKS = 30, KEY_PRICE = 3600 /* Or keys would be spent on short cuts. */ };

static Cell gate_cell(const NavSpot *spot)
{
    return cell_of(spot->point.x / BLOCK, spot->gate_y, spot->point.z / BLOCK);
}

static int32_t key_door_ticks(const Moment *now, Cell cell, BlockId id)
{
    const int32_t age = ticks_since(now, mechanism_slot(now->world, cell));
    if (age != NEVER) {
        return max_i32(DOOR_TICKS - age, 0);
    }
    const bool has_key = now->progress->values[SLOT_KEYS] >> (id - ID_FIRST_KEY_DOOR) & 1;
    return has_key ? DOOR_TICKS + KEY_PRICE : BARRED;
}

int32_t timed_wait(const Moment *now, const NavSpot *spot)
{
    if (spot->kind != SPOT_TIMED) {
        return 0;
    }
    const Cell cell = gate_cell(spot);
    const BlockId id = world_block(now->world, cell);
    const BlockBehaviour *behaviour = world_behaviour(now->world, id);
    if (behaviour->period > 0) {
        const int32_t phase = now->clock % behaviour->period;
        if (behaviour->solidity == SOLID_NEVER) {
            return max_i32(behaviour->active - phase, 0);
        }
        return phase < behaviour->active ? 0 : behaviour->period - phase;
    }
    if (block_is_active(now, cell, id)) {
        return 0;
    }
    return behaviour->effect == EFFECT_CRUMBLE
               ? BRIDGE_RETURNS_TICKS - ticks_since(now, mechanism_slot(now->world, cell))
               : BARRED;
}

/* A field allows for the longest wait. Then the true wait, which a player learns on drawing near,
 * is never a reason to hang back. */
static int32_t longest_wait(const World *world, const Moment *now, const NavSpot *spot)
{
    const BlockBehaviour *behaviour = world_behaviour(world, world_block(world, gate_cell(spot)));
    if (now && behaviour->effect == EFFECT_CRUMBLE) {
        const int32_t age = ticks_since(now, mechanism_slot(world, gate_cell(spot)));
        return max_i32(BRIDGE_RETURNS_TICKS - age, 0);
    }
    if (behaviour->period == 0) {
        return now ? timed_wait(now, spot) : 0;
    }
    return behaviour->solidity == SOLID_NEVER ? behaviour->active
                                              : behaviour->period - behaviour->active;
}

static EntryCost gate_cost(const World *world, const Moment *now, const NavSpot *from,
                           const NavSpot *to)
{
    const Cell cell = gate_cell(to);
    const BlockId id = world_block(world, cell);
    const BlockBehaviour *behaviour = world_behaviour(world, id);
    if (behaviour->effect == EFFECT_HIT || behaviour->effect == EFFECT_SHRED) {
        return (EntryCost){ .deadly = now && block_is_active(now, cell, id) };
    }
    if (behaviour->effect == EFFECT_CRUMBLE) {
        return (EntryCost){ .ticks = from->point.y > to->point.y ? BRIDGE_HOLDS_TICKS : BARRED };
    }
    if (behaviour->period > 0) {
        return (EntryCost){ .ticks = behaviour->period };
    }
    if (!now || (from->kind == SPOT_GATE && world_block(world, gate_cell(from)) == id)) {
        return (EntryCost){ 0 };
    }
    if (behaviour->effect == EFFECT_UNLOCK) {
        return (EntryCost){ .ticks = key_door_ticks(now, cell, id) };
    }
    return (EntryCost){ .ticks = block_is_active(now, cell, id) ? BARRED : 0 };
}

/* A lift that waits for a signal can be boarded only where it stands. */
static bool is_out_of_service(const Moment *now, const NavSpot *station)
{
    const SignalLift *lift = wiring_lift(&now->world->wiring, &now->world->objects[station->owner]);
    return lift && station->period > 0 && !lift_is_running(now, lift) &&
           wrap_i32(lift_clock(now, lift) - station->phase, station->period) >= station->span;
}

EntryCost entry_cost(const NavGraph *graph, const Moment *now, const NavSpot *from,
                     const NavSpot *to)
{
    switch (to->kind) {
    case SPOT_GATE:
        return gate_cost(graph->stage.world, now, from, to);
    case SPOT_TIMED:
        return (EntryCost){ .ticks = from->kind == SPOT_TIMED
                                         ? 0
                                         : longest_wait(graph->stage.world, now, to) };
    case SPOT_DECK: /* Barred once, and not at each station of the ride. */
        return (EntryCost){ .ticks =
                                now && is_out_of_service(now, to) &&
                                        !(from->kind == SPOT_DECK && is_out_of_service(now, from))
                                    ? BARRED
                                    : 0 };
    case SPOT_ENEMY:
        return (EntryCost){ .ticks = now && object_is_spent(now, to->owner) ? BARRED : 0 };
    default:
        return (EntryCost){ .deadly = to->kind == SPOT_HAZARD };
    }
}

/* A stretch of hazard is one obstacle, however wide. */
static int32_t hazard_cost(const NavSpot *from, EntryCost entering, int32_t barrier)
{
    if (!entering.deadly) {
        return 0;
    }
    return from->kind == SPOT_HAZARD ? HAZARD_TICKS : barrier;
}

static bool is_shield(const NavGraph *graph, const Moment *now, const NavSpot *spot)
{
    return spot->kind == SPOT_GOAL && graph->goals[spot->owner].kind == GOAL_SHIELD &&
           (!now || now->progress->values[graph->goals[spot->owner].slot] == 0);
}

static bool improve(Heap *heap, int32_t *best, int32_t cost, uint32_t item)
{
    if (cost >= *best) {
        return false;
    }
    *best = cost;
    heap_push(heap, cost, item);
    return true;
}

static int32_t *new_costs(int32_t *old, const NavGraph *graph)
{
    const uint32_t count = graph->spot_count;
    time_budget_spend(graph->budget, count);
    int32_t *costs = memory_resize(old, count, sizeof *costs);
    for (uint32_t i = 0; i < count; i++) {
        costs[i] = NO_WAY;
    }
    return costs;
}

/* Works back from a settled spot. An item of the heap is twice a spot, plus 1 if shielded. */
static void relax_arrivals(DistanceField *field, const NavGraph *graph, const Moment *now,
                           Heap *heap, HeapEntry entry)
{
    const uint32_t spot = entry.item / 2;
    const bool shielded = entry.item % 2;
    for (uint32_t i = graph->first_arrival[spot];
         i < graph->first_arrival[spot + 1] && time_budget_spend(graph->budget, 1); i++) {
        const NavLink *link = &graph->links[graph->arrivals[i]];
        const NavSpot *from = &graph->spots[link->from];
        const EntryCost entering = entry_cost(graph, now, from, &graph->spots[spot]);
        const int32_t cost = entry.key + link->cost + link->penalty + entering.ticks;
        if (!shielded) {
            improve(heap, &field->bare[link->from], cost + hazard_cost(from, entering, BARRED),
                    2 * link->from);
        }
        if (graph->has_shield && (shielded || entering.deadly || from->kind == SPOT_HAZARD)) {
            /* Strafing is faster than the graph's costs allow for. */
            const int32_t need = (shielded ? field->need[spot] : 0) +
                                 link->cost * graph->stage.profile->walk / graph->top_speed;
            if (need <= SHIELD_TICKS &&
                improve(heap, &field->shielded[link->from], cost, 2 * link->from + 1)) {
                field->need[link->from] = need;
            }
        }
    }
}

/* Dijkstra's search, backward from what is in the heap, which it frees. */
static void settle(DistanceField *field, const NavGraph *graph, const Moment *now, Heap *heap)
{
    for (HeapEntry entry; time_budget_spend(graph->budget, 1) && heap_pop(heap, &entry);) {
        const uint32_t index = entry.item / 2;
        const NavSpot *spot = &graph->spots[index];
        const bool shielded = entry.item % 2;
        if (entry.key > (shielded ? field->shielded : field->bare)[index]) {
            continue;
        }
        if (shielded && is_shield(graph, now, spot)) {
            const HeapEntry taken = { entry.key + SHIELD_PRICE, 2 * index };
            if (taken.key < field->bare[index]) {
                field->bare[index] = taken.key;
                relax_arrivals(field, graph, now, heap, taken);
            }
        } else if (spot->kind != SPOT_GOAL || index == field->goal_spot) {
            relax_arrivals(field, graph, now, heap, entry);
        }
    }
    heap_free(heap);
}

void distance_field_fill(DistanceField *field, const NavGraph *graph, const Moment *now,
                         uint32_t goal_spot)
{
    field->goal_spot = goal_spot;
    field->bare = new_costs(field->bare, graph);
    field->shielded = new_costs(field->shielded, graph);
    field->need = new_costs(field->need, graph);
    Heap heap = { 0 };
    improve(&heap, &field->bare[goal_spot], 0, 2 * goal_spot);
    settle(field, graph, now, &heap);
}

void distance_field_extend(DistanceField *field, const NavGraph *graph, const Moment *now,
                           Vec3 goal)
{
    enum { NEARNESS_COST = 2000 /* A block. More than any walk that gets one block nearer. */ };
    Heap heap = { 0 };
    for (uint32_t i = 0; i < graph->spot_count && time_budget_spend(graph->budget, 1); i++) {
        const NavSpot *spot = &graph->spots[i];
        const int64_t distance = distance_between(spot->point, goal);
        if (field->bare[i] == NO_WAY && spot->kind != SPOT_HAZARD && spot->kind != SPOT_GOAL) {
            const int32_t cost = NO_WAY / 4 + (int32_t)(distance * NEARNESS_COST / BLOCK);
            improve(&heap, &field->bare[i], cost, 2 * i);
        }
    }
    settle(field, graph, now, &heap);
}

bool distance_field_wants_shield(const DistanceField *field, uint32_t shield_spot)
{
    return field->bare[shield_spot] == field->shielded[shield_spot] + SHIELD_PRICE;
}

void distance_field_free(DistanceField *field)
{
    free(field->bare);
    free(field->shielded);
    free(field->need);
    *field = (DistanceField){ 0 };
}

void costs_to_goals(const NavGraph *graph, const Moment *now, uint32_t start, int32_t *costs)
{
    const int32_t barrier = graph->has_shield ? BARRED / 2 : BARRED;
    int32_t *best = new_costs(NULL, graph);
    Heap heap = { 0 };
    if (start != NO_SPOT) {
        improve(&heap, &best[start], 0, start);
    }
    for (HeapEntry entry; time_budget_spend(graph->budget, 1) && heap_pop(&heap, &entry);) {
        const NavSpot *from = &graph->spots[entry.item];
        if (entry.key > best[entry.item] || (from->kind == SPOT_GOAL && entry.item != start)) {
            continue;
        }
        for (uint32_t i = 0; i < from->link_count && time_budget_spend(graph->budget, 1); i++) {
            const NavLink *link = &graph->links[from->first_link + i];
            const EntryCost entering = entry_cost(graph, now, from, &graph->spots[link->to]);
            const int32_t cost =
                link->cost + link->penalty + entering.ticks + hazard_cost(from, entering, barrier);
            improve(&heap, &best[link->to], entry.key + cost, link->to);
        }
    }
    for (uint32_t i = 0; i < graph->goal_count; i++) {
        costs[i] = best[graph->goals[i].spot];
    }
    heap_free(&heap);
    free(best);
}
