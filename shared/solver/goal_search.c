#include "shared/solver/goal_search.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/collision.h"
#include "shared/solver/heap.h"
#include "shared/solver/jump_arc.h"
#include "shared/solver/nav_correction.h"
#include "shared/solver/node.h"

#define NO_NODE UINT32_MAX

enum {
    MAX_NODES = 1 << 21,
    MAX_VERSIONS = 1 << 21,
    MAX_GUIDES = 8,  /* Goals in a row with nowhere safe between them. */
    GREED = 4,       /* How much more the way to go counts than the way gone. */
    PATIENCE = 2500, /* Steps without getting nearer that make a stall, at the least effort. */
    MAX_STALLS = 7,
};

static const Grain GRAINS[FINEST_EFFORT + 1] = { { 6, 8 }, { 4, 8 }, { 2, 16 } };

struct GoalSearch {
    NavGraph *graph;
    Planner *planner;
    Grain grain;
    uint32_t patience;
    ProgressTree tree;
    VisitedStates visited;
    Heap open;
    Node *nodes;
    uint32_t node_count;
    Guide guides[MAX_GUIDES];
    Node guide_starts[MAX_GUIDES];
    int32_t rebates[MAX_GUIDES]; /* Taken off estimates, so that meeting a goal is progress. */
    uint32_t guide_count;
    uint32_t *tries; /* See doubt_frontier. */
    int32_t least_cost;
    uint32_t idle_steps;
    uint32_t stalls;
    uint32_t end; /* A node at which to stop, should no better one turn up. */
    Approach approach;
};

static Moment moment_of(GoalSearch *stretch, const Node *node)
{
    budget_spend(stretch->graph->budget, 1 + progress_tree_visit(&stretch->tree, node->version));
    return (Moment){ stretch->graph->stage.world, &stretch->tree.progress, node->player.clock };
}

static void fill_guide(GoalSearch *stretch, uint32_t index)
{
    Guide *guide = &stretch->guides[index];
    const Node *start = &stretch->guide_starts[index];
    const Moment now = moment_of(stretch, start);
    const Goal *goal = &stretch->graph->goals[guide->goal];
    guide->unmet = now.progress->values[goal->slot];
    guide->keys = now.progress->values[SLOT_KEYS];
    field_fill(&guide->field, stretch->graph, &now, goal->spot);
    const uint32_t spot = start->footing.spot;
    if (index == 0 && spot != NO_SPOT && guide->field.bare[spot] == NO_WAY) {
        field_extend(&guide->field, stretch->graph, &now, goal->centre);
    }
    if (index > 0) {
        const uint32_t met = stretch->graph->goals[guide[-1].goal].spot;
        const uint32_t left = spot == NO_SPOT ? met : spot;
        const int32_t ahead = min_i32(guide->field.bare[met], guide->field.bare[left]);
        stretch->rebates[index] = stretch->rebates[index - 1] + min_i32(ahead, ASTRAY) + BARRED / 4;
    }
}

static void add_guide(GoalSearch *stretch, const Node *start, uint32_t goal)
{
    stretch->guides[stretch->guide_count].goal = goal;
    stretch->guide_starts[stretch->guide_count] = *start;
    fill_guide(stretch, stretch->guide_count++);
}

static Estimate estimate_node(GoalSearch *stretch, const Node *node)
{
    const Moment now = moment_of(stretch, node);
    return estimate_for(stretch->graph, &stretch->guides[node->guide], &now, &node->player,
                        node->footing);
}

/* A door on the way is a goal of sorts, as the way on must be thought out without its key. */
static bool has_opened_door(GoalSearch *stretch, const Node *node)
{
    const int32_t keys = stretch->tree.progress.values[SLOT_KEYS];
    return stretch->guides[node->guide].keys & ~keys &&
           estimate_node(stretch, node).cost - stretch->rebates[node->guide] < stretch->least_cost;
}

/* Moves a node on to the next guide for each goal that it has met. */
static void follow_guides(GoalSearch *stretch, Node *node)
{
    const Moment now = moment_of(stretch, node);
    while (node->guide + 1 < MAX_GUIDES) {
        const Guide *guide = &stretch->guides[node->guide];
        const Goal *goal = &stretch->graph->goals[guide->goal];
        if (now.progress->values[goal->slot] == guide->unmet && !has_opened_door(stretch, node)) {
            return;
        }
        if (node->guide + 1U < stretch->guide_count) {
            node->guide++;
            continue;
        }
        const uint32_t spot = node->footing.held ? node->footing.spot : goal->spot;
        const uint32_t next = planner_choose(stretch->planner, &now, spot, NULL);
        if (stretch->graph->budget->over) {
            return;
        }
        node->guide++;
        add_guide(stretch, node, next);
    }
}

static void enqueue(GoalSearch *stretch, uint32_t index)
{
    const Node *node = &stretch->nodes[index];
    const int32_t cost = estimate_node(stretch, node).cost - stretch->rebates[node->guide];
    heap_push(&stretch->open, cost + node->spent / GREED, index);
    if (cost < stretch->least_cost) {
        stretch->least_cost = cost;
        stretch->idle_steps = 0;
    }
}

static uint64_t print_of(const GoalSearch *stretch, const Node *node)
{
    const NavGraph *graph = stretch->graph;
    const uint32_t spot = node->footing.spot;
    /* Either may gain less than the grain shows, and yet decide a long jump. */
    const uint64_t edge = node->at_brink + 2U * (node->move.dash && !node->footing.held);
    return fingerprint(graph->stage.profile, stretch->grain, &node->player,
                       spot == NO_SPOT ? 0 : graph->spots[spot].rhythm,
                       progress_tree_signature(&stretch->tree) ^ edge << 40);
}

/* Whether a move took a shield that is no use for the present goal. */
static bool wasted_shield(const GoalSearch *stretch, const Node *node)
{
    if (node->player.shield <= SHIELD_TICKS - node->ticks) {
        return false;
    }
    for (uint32_t i = 0; i < stretch->graph->goal_count; i++) {
        const Goal *goal = &stretch->graph->goals[i];
        if (goal->kind == GOAL_SHIELD &&
            stretch->tree.progress.values[goal->slot] > node->player.clock - node->ticks) {
            return !field_wants_shield(&stretch->guides[node->guide].field, goal->spot);
        }
    }
    return false;
}

static void add_node(GoalSearch *stretch, Node node)
{
    follow_guides(stretch, &node);
    const Goal *goal = &stretch->graph->goals[stretch->guides[0].goal];
    const Vec3 centre = body_centre(stretch->graph->stage.profile, node.player.position);
    const int32_t distance = distance_between(centre, goal_position(goal, node.player.clock));
    if (distance < stretch->approach.distance) {
        stretch->approach = (Approach){ distance, node.player.position };
    }
    if (node.footing.spot != NO_SPOT && stretch->tries[node.footing.spot] == 0) {
        stretch->tries[node.footing.spot] = 1;
    }
    stretch->nodes = memory_grow(stretch->nodes, stretch->node_count, sizeof node);
    stretch->nodes[stretch->node_count] = node;
    enqueue(stretch, stretch->node_count++);
}

GoalSearch *goal_search_create(NavGraph *graph, Planner *planner, const Waypoint *start,
                               uint32_t goal, uint32_t effort)
{
    GoalSearch *stretch = memory_new(1, sizeof *stretch);
    stretch->graph = graph;
    stretch->planner = planner;
    stretch->grain = GRAINS[effort < FINEST_EFFORT ? effort : FINEST_EFFORT];
    stretch->patience = (uint32_t)PATIENCE << (effort < 6 ? 2 * effort : 12);
    stretch->tries = memory_new(graph->spot_count, sizeof *stretch->tries);
    stretch->least_cost = stretch->approach.distance = INT32_MAX;
    stretch->end = NO_NODE;
    progress_tree_init(&stretch->tree, graph->stage.world, &start->progress);
    const Node root = { .player = start->player, .footing = start->footing, .parent = NO_NODE };
    add_guide(stretch, &root, goal);
    add_node(stretch, root);
    /* Doubts cannot help where the graph sees no way to begin with. */
    stretch->stalls = stretch->least_cost >= BARRED ? MAX_STALLS - 1 : 0;
    return stretch;
}

void goal_search_destroy(GoalSearch *stretch)
{
    if (!stretch) {
        return;
    }
    for (uint32_t i = 0; i < stretch->guide_count; i++) {
        field_free(&stretch->guides[i].field);
    }
    progress_tree_free(&stretch->tree);
    visited_states_free(&stretch->visited);
    heap_free(&stretch->open);
    free(stretch->nodes);
    free(stretch->tries);
    free(stretch);
}

/* A move too slow to make a difference is held for longer. Returns whether it finished the run. */
static bool try_move(GoalSearch *stretch, uint32_t parent, Move move, uint64_t parent_print)
{
    enum { MAX_HOLDS = 4 };
    Node node = stretch->nodes[parent];
    progress_tree_visit(&stretch->tree, node.version);
    node.parent = parent;
    node.move = move;
    node.ticks = 0;
    node.at_brink = false;
    node.spent += move_oddness(move, &node.player);
    const uint32_t versions = stretch->tree.count;
    uint64_t print = parent_print;
    bool lives = true;
    bool stopped = false;
    for (int32_t i = 0; i < MAX_HOLDS && lives && !stopped && print == parent_print; i++) {
        lives = node_play(stretch->graph, &stretch->tree, &node, stretch->grain.ticks, &stopped);
        print = print_of(stretch, &node);
    }
    const bool finished = node.player.status == PLAYER_FINISHED;
    if (finished || (lives && visited_states_add(&stretch->visited, print))) {
        node.spent += node.ticks + (wasted_shield(stretch, &node) ? GREED * SHIELD_PRICE : 0);
        add_node(stretch, node);
    } else {
        progress_tree_truncate(&stretch->tree, versions);
    }
    return finished;
}

/* Whether to stop at a node: it has met the goal, is safe, and seems to have a way on. */
static bool should_end(GoalSearch *stretch, uint32_t index)
{
    const Node *node = &stretch->nodes[index];
    if (node->guide + 1 == MAX_GUIDES && node->footing.held) {
        stretch->end = index;
        return true;
    }
    if (node->guide == 0 || !node->footing.held) {
        return false;
    }
    /* With a shield running, the way on may be one that will not wait. */
    const bool has_way = node->player.shield == 0 &&
                         stretch->guides[node->guide].field.bare[node->footing.spot] < BARRED;
    if ((has_way || stretch->end == NO_NODE) &&
        node_is_safe(stretch->graph, &stretch->tree, node)) {
        stretch->end = index;
        return has_way;
    }
    return false;
}

/* The search is stuck, so the graph promises something that is hard or false. */
static void reconsider(GoalSearch *stretch)
{
    const DistanceField *field = &stretch->guides[stretch->guide_count - 1].field;
    doubt_frontier(stretch->graph, field->bare, stretch->tries);
    for (uint32_t i = 0; i < stretch->guide_count && !stretch->graph->budget->over; i++) {
        fill_guide(stretch, i);
    }
    Heap old = stretch->open;
    stretch->open = (Heap){ 0 };
    stretch->least_cost = INT32_MAX;
    for (uint32_t i = 0; i < old.count && !stretch->graph->budget->over; i++) {
        enqueue(stretch, old.entries[i].item);
    }
    heap_free(&old);
}

SearchStatus goal_search_step(GoalSearch *stretch)
{
    if (++stretch->idle_steps > stretch->patience) {
        if (stretch->end != NO_NODE) {
            return SEARCH_FOUND;
        }
        reconsider(stretch);
        stretch->stalls++;
    }
    const bool spent = stretch->stalls > MAX_STALLS || stretch->tree.count > MAX_VERSIONS ||
                       stretch->node_count + MAX_MOVES > MAX_NODES;
    HeapEntry entry;
    if (spent || !heap_pop(&stretch->open, &entry)) {
        const SearchStatus failure = spent ? SEARCH_GAVE_UP : SEARCH_EXHAUSTED;
        return stretch->end == NO_NODE ? failure : SEARCH_FOUND;
    }
    if (should_end(stretch, entry.item)) {
        return SEARCH_FOUND;
    }
    const Node node = stretch->nodes[entry.item];
    if (node.footing.spot != NO_SPOT) {
        stretch->tries[node.footing.spot]++;
    }
    const NavGraph *graph = stretch->graph;
    const bool may_switch = graph->goals[stretch->guides[node.guide].goal].kind == GOAL_SWITCH;
    Move moves[MAX_MOVES];
    const uint32_t count = moves_list(&graph->stage, stretch->grain, &node.player,
                                      estimate_node(stretch, &node).aim, may_switch, moves);
    const uint64_t print = print_of(stretch, &node);
    for (uint32_t i = 0; i < count && !graph->budget->over; i++) {
        if (try_move(stretch, entry.item, moves[i], print)) {
            stretch->end = stretch->node_count - 1;
            return SEARCH_FOUND;
        }
    }
    return SEARCH_SEARCHING;
}

Waypoint goal_search_end(GoalSearch *stretch)
{
    const Stage *stage = &stretch->graph->stage;
    uint32_t *path = NULL;
    uint32_t length = 0;
    for (uint32_t i = stretch->end; i != 0; i = stretch->nodes[i].parent) {
        path = memory_grow(path, length, sizeof *path);
        path[length++] = i;
    }
    Waypoint end = { stretch->nodes[0].player, .footing = stretch->nodes[stretch->end].footing };
    progress_init(&end.progress, stage->world);
    progress_copy(&end.progress, moment_of(stretch, &stretch->nodes[0]).progress);
    while (length > 0 && !stretch->graph->budget->over) {
        const Node *node = &stretch->nodes[path[--length]];
        budget_spend(stretch->graph->budget, node->ticks * tick_work(stage->world));
        for (int32_t i = 0; i < node->ticks; i++) {
            const Input input = move_input(stage, node->move, &end.player, i);
            player_step(stage, &end.progress, &end.player, input);
            script_append(&end.script, input, 1);
        }
    }
    free(path);
    return end;
}

Approach goal_search_approach(const GoalSearch *stretch)
{
    return stretch->approach;
}

void waypoint_free(Waypoint *waypoint)
{
    progress_free(&waypoint->progress);
    script_free(&waypoint->script);
}
