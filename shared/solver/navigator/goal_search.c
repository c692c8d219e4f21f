#include "shared/solver/navigator/goal_search.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/collision.h"
#include "shared/solver/common/heap.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/navigator/nav_correction.h"
#include "shared/solver/navigator/search_node.h"

#define NO_NODE UINT32_MAX

enum {
    MAX_NODES = 1 << 20,
    MAX_VERSIONS = 1 << 21,
    MAX_GUIDES = 8,       /* Goals in a row with nowhere safe between them. */
    HEURISTIC_WEIGHT = 4, /* How much more the way to go counts than the way gone. */
    PATIENCE = 2500,      /* Steps without getting nearer that make a stall, at the least effort. */
    MAX_STALLS = 7,
};

static const Resolution RESOLUTIONS[FINEST_EFFORT + 1] = { { 6, 8 }, { 4, 8 }, { 2, 16 } };

struct GoalSearch {
    NavGraph *graph;
    Planner *planner;
    Resolution resolution;
    uint32_t patience;
    ProgressTree tree;
    VisitedStates visited;
    Heap open;
    SearchNode *nodes;
    uint32_t node_count;
    Guide guides[MAX_GUIDES];
    SearchNode guide_starts[MAX_GUIDES];
    int32_t rebates[MAX_GUIDES]; /* Taken off estimates, so that meeting a goal is progress. */
    uint32_t guide_count;
    uint32_t *tries; /* See nav_correction_penalise. */
    int32_t least_cost;
    uint32_t idle_steps;
    uint32_t stalls;
    uint32_t end; /* A node at which to stop, should no better one turn up. */
    Approach approach;
};

static Moment moment_at(GoalSearch *search, const SearchNode *node)
{
    time_budget_spend(search->graph->budget, 1 + progress_tree_visit(&search->tree, node->version));
    return moment_of(search->graph->stage.world, &search->tree.progress, node->player.clock);
}

static void fill_guide(GoalSearch *search, uint32_t index)
{
    Guide *guide = &search->guides[index];
    const SearchNode *start = &search->guide_starts[index];
    const Moment now = moment_at(search, start);
    const Goal *goal = &search->graph->goals[guide->goal];
    guide->unmet = now.progress->values[goal->slot];
    guide->keys = now.progress->values[SLOT_KEYS];
    distance_field_fill(&guide->field, search->graph, &now, goal->spot);
    const uint32_t spot = start->footing.spot;
    if (index == 0 && spot != NO_SPOT && guide->field.bare[spot] == NO_WAY) {
        distance_field_extend(&guide->field, search->graph, &now, goal->centre);
    }
    if (index > 0) {
        const uint32_t met = search->graph->goals[guide[-1].goal].spot;
        const uint32_t left = spot == NO_SPOT ? met : spot;
        const int32_t ahead = min_i32(guide->field.bare[met], guide->field.bare[left]);
        search->rebates[index] =
            search->rebates[index - 1] + min_i32(ahead, OFF_GRAPH) + BARRED / 4;
    }
}

static void add_guide(GoalSearch *search, const SearchNode *start, uint32_t goal)
{
    search->guides[search->guide_count].goal = goal;
    search->guide_starts[search->guide_count] = *start;
    fill_guide(search, search->guide_count++);
}

static Estimate estimate_node(GoalSearch *search, const SearchNode *node)
{
    const Moment now = moment_at(search, node);
    return heuristic_estimate(search->graph, &search->guides[node->guide], &now, &node->player,
                              node->footing);
}

/* A door on the way is a goal of sorts, as the way on must be thought out without its key. */
static bool has_opened_door(GoalSearch *search, const SearchNode *node)
{
    const int32_t keys = search->tree.progress.values[SLOT_KEYS];
    return search->guides[node->guide].keys & ~keys &&
           estimate_node(search, node).cost - search->rebates[node->guide] < search->least_cost;
}

/* Moves a node on to the next guide for each goal that it has met. */
static void follow_guides(GoalSearch *search, SearchNode *node)
{
    const Moment now = moment_at(search, node);
    while (node->guide + 1 < MAX_GUIDES) {
        const Guide *guide = &search->guides[node->guide];
        const Goal *goal = &search->graph->goals[guide->goal];
        if (now.progress->values[goal->slot] == guide->unmet && !has_opened_door(search, node)) {
            return;
        }
        if (node->guide + 1U < search->guide_count) {
            node->guide++;
            continue;
        }
        const uint32_t spot = node->footing.held ? node->footing.spot : goal->spot;
        const uint32_t next = planner_choose(search->planner, &now, spot, NULL);
        if (search->graph->budget->over) {
            return;
        }
        node->guide++;
        add_guide(search, node, next);
    }
}

static void enqueue(GoalSearch *search, uint32_t index)
{
    const SearchNode *node = &search->nodes[index];
    const int32_t cost = estimate_node(search, node).cost - search->rebates[node->guide];
    heap_push(&search->open, cost + node->spent / HEURISTIC_WEIGHT, index);
    if (cost < search->least_cost) {
        search->least_cost = cost;
        search->idle_steps = 0;
    }
}

static uint64_t key_of(const GoalSearch *search, const SearchNode *node)
{
    const NavGraph *graph = search->graph;
    const uint32_t spot = node->footing.spot;
    /* Either may gain less than the resolution shows, and yet decide a long jump. */
    const uint64_t edge = node->at_edge + 2U * (node->move.dash && !node->footing.held);
    return visited_states_key(graph->stage.profile, search->resolution, &node->player,
                              spot == NO_SPOT ? 0 : graph->spots[spot].rhythm,
                              progress_tree_signature(&search->tree) ^ edge << 40);
}

/* Whether a move took a shield that is no use for the present goal. */
static bool wasted_shield(const GoalSearch *search, const SearchNode *node)
{
    if (node->player.shield <= SHIELD_TICKS - node->ticks) {
        return false;
    }
    for (uint32_t i = 0; i < search->graph->goal_count; i++) {
        const Goal *goal = &search->graph->goals[i];
        if (goal->kind == GOAL_SHIELD &&
            search->tree.progress.values[goal->slot] > node->player.clock - node->ticks) {
            return !distance_field_wants_shield(&search->guides[node->guide].field, goal->spot);
        }
    }
    return false;
}

static void add_node(GoalSearch *search, SearchNode node)
{
    follow_guides(search, &node);
    const Goal *goal = &search->graph->goals[search->guides[0].goal];
    const Vec3 centre =
        body_centre(profile_body(search->graph->stage.profile), node.player.position);
    const int32_t distance = distance_between(centre, goal_position(goal, node.player.clock));
    if (distance < search->approach.distance) {
        search->approach = (Approach){ distance, node.player.position };
    }
    if (node.footing.spot != NO_SPOT && search->tries[node.footing.spot] == 0) {
        search->tries[node.footing.spot] = 1;
    }
    search->nodes = memory_grow(search->nodes, search->node_count, sizeof node);
    search->nodes[search->node_count] = node;
    enqueue(search, search->node_count++);
}

GoalSearch *goal_search_create(NavGraph *graph, Planner *planner, const Waypoint *start,
                               uint32_t goal, uint32_t effort)
{
    GoalSearch *search = memory_new(1, sizeof *search);
    search->graph = graph;
    search->planner = planner;
    search->resolution = RESOLUTIONS[effort < FINEST_EFFORT ? effort : FINEST_EFFORT];
    search->patience = (uint32_t)PATIENCE << (effort < 6 ? 2 * effort : 12);
    search->tries = memory_new(graph->spot_count, sizeof *search->tries);
    search->least_cost = search->approach.distance = INT32_MAX;
    search->end = NO_NODE;
    progress_tree_init(&search->tree, graph->stage.world, &start->progress);
    const SearchNode root = { .player = start->player,
                              .footing = start->footing,
                              .parent = NO_NODE };
    add_guide(search, &root, goal);
    add_node(search, root);
    /* Penalties cannot help where the graph sees no way to begin with. */
    search->stalls = search->least_cost >= BARRED ? MAX_STALLS - 1 : 0;
    return search;
}

void goal_search_destroy(GoalSearch *search)
{
    if (!search) {
        return;
    }
    for (uint32_t i = 0; i < search->guide_count; i++) {
        distance_field_free(&search->guides[i].field);
    }
    progress_tree_free(&search->tree);
    visited_states_free(&search->visited);
    heap_free(&search->open);
    free(search->nodes);
    free(search->tries);
    free(search);
}

/* A move too slow to make a difference is held for longer. Returns whether it finished the run. */
static bool try_move(GoalSearch *search, uint32_t parent, Move move, uint64_t parent_key)
{
    enum { MAX_HOLDS = 4 };
    SearchNode node = search->nodes[parent];
    progress_tree_visit(&search->tree, node.version);
    node.parent = parent;
    node.move = move;
    node.ticks = 0;
    node.at_edge = false;
    node.spent += move_style_cost(move, &node.player);
    const uint32_t versions = search->tree.count;
    uint64_t key = parent_key;
    bool lives = true;
    bool stopped = false;
    for (int32_t i = 0; i < MAX_HOLDS && lives && !stopped && key == parent_key; i++) {
        lives = search_node_play(search->graph, &search->tree, &node, search->resolution.ticks,
                                 &stopped);
        key = key_of(search, &node);
    }
    const bool finished = node.player.status == PLAYER_FINISHED;
    if (finished || (lives && visited_states_add(&search->visited, key))) {
        node.spent +=
            node.ticks + (wasted_shield(search, &node) ? HEURISTIC_WEIGHT * SHIELD_PRICE : 0);
        add_node(search, node);
    } else {
        progress_tree_truncate(&search->tree, versions);
    }
    return finished;
}

/* Whether to stop at a node: it has met the goal, is safe, and seems to have a way on. */
static bool should_end(GoalSearch *search, uint32_t index)
{
    const SearchNode *node = &search->nodes[index];
    if (node->guide + 1 == MAX_GUIDES && node->footing.held) {
        search->end = index;
        return true;
    }
    if (node->guide == 0 || !node->footing.held) {
        return false;
    }
    /* With a shield running, the way on may be one that will not wait. */
    const bool has_way = node->player.shield == 0 &&
                         search->guides[node->guide].field.bare[node->footing.spot] < BARRED;
    if ((has_way || search->end == NO_NODE) &&
        search_node_is_safe(search->graph, &search->tree, node)) {
        search->end = index;
        return has_way;
    }
    return false;
}

/* The search is stuck, so the graph promises something that is hard or false. */
static void reconsider(GoalSearch *search)
{
    const DistanceField *field = &search->guides[search->guide_count - 1].field;
    nav_correction_penalise(search->graph, field->bare, search->tries);
    for (uint32_t i = 0; i < search->guide_count && !search->graph->budget->over; i++) {
        fill_guide(search, i);
    }
    Heap old = search->open;
    search->open = (Heap){ 0 };
    search->least_cost = INT32_MAX;
    for (uint32_t i = 0; i < old.count && !search->graph->budget->over; i++) {
        enqueue(search, old.entries[i].item);
    }
    heap_free(&old);
}

SearchStatus goal_search_step(GoalSearch *search)
{
    if (++search->idle_steps > search->patience) {
        if (search->end != NO_NODE) {
            return SEARCH_FOUND;
        }
        reconsider(search);
        search->stalls++;
    }
    const TimeBudget *budget = search->graph->budget;
    const bool spent = search->stalls > MAX_STALLS ||
                       search->tree.count > time_budget_room(budget, MAX_VERSIONS) ||
                       search->node_count + MAX_MOVES > time_budget_room(budget, MAX_NODES);
    HeapEntry entry;
    if (spent || !heap_pop(&search->open, &entry)) {
        const SearchStatus failure = spent ? SEARCH_GAVE_UP : SEARCH_EXHAUSTED;
        return search->end == NO_NODE ? failure : SEARCH_FOUND;
    }
    if (should_end(search, entry.item)) {
        return SEARCH_FOUND;
    }
    const SearchNode node = search->nodes[entry.item];
    if (node.footing.spot != NO_SPOT) {
        search->tries[node.footing.spot]++;
    }
    const NavGraph *graph = search->graph;
    const GoalKind kind = graph->goals[search->guides[node.guide].goal].kind;
    const bool may_switch = kind == GOAL_SWITCH || kind == GOAL_LEVER;
    Move moves[MAX_MOVES];
    const uint32_t count = moves_list(&graph->stage, search->resolution, &node.player,
                                      estimate_node(search, &node).aim, may_switch, moves);
    const uint64_t key = key_of(search, &node);
    for (uint32_t i = 0; i < count && !graph->budget->over; i++) {
        if (try_move(search, entry.item, moves[i], key)) {
            search->end = search->node_count - 1;
            return SEARCH_FOUND;
        }
    }
    return SEARCH_SEARCHING;
}

Waypoint goal_search_end(GoalSearch *search)
{
    const Stage *stage = &search->graph->stage;
    uint32_t *path = NULL;
    uint32_t length = 0;
    for (uint32_t i = search->end; i != 0; i = search->nodes[i].parent) {
        path = memory_grow(path, length, sizeof *path);
        path[length++] = i;
    }
    Waypoint end = { search->nodes[0].player, .footing = search->nodes[search->end].footing };
    progress_init(&end.progress, stage->world);
    progress_copy(&end.progress, moment_at(search, &search->nodes[0]).progress);
    while (length > 0 && !search->graph->budget->over) {
        const SearchNode *node = &search->nodes[path[--length]];
        time_budget_spend(search->graph->budget, node->ticks * tick_work(stage->world));
        for (int32_t i = 0; i < node->ticks; i++) {
            const Input input = move_input(stage, node->move, &end.player, i);
            player_step(stage, &end.progress, &end.player, input);
            script_append(&end.script, input, 1);
        }
    }
    free(path);
    return end;
}

Approach goal_search_approach(const GoalSearch *search)
{
    return search->approach;
}

void waypoint_free(Waypoint *waypoint)
{
    progress_free(&waypoint->progress);
    script_free(&waypoint->script);
}
