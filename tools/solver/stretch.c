#include "tools/solver/stretch.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/sim/collision.h"
#include "tools/solver/arc.h"
#include "tools/solver/heap.h"
#include "tools/solver/journal.h"
#include "tools/solver/moves.h"

#define NO_NODE UINT32_MAX

enum {
    MAX_NODES = 1 << 21,
    MAX_VERSIONS = 1 << 21,
    MAX_GUIDES = 8,  /* Goals in a row with nowhere safe between them. */
    GREED = 4,       /* How much more the way to go counts than the way gone. */
    PATIENCE = 2500, /* Steps without getting nearer that make a stall, at the least effort. */
    MAX_STALLS = 7,
    FIRST_DOUBT = 600,
    MAX_DOUBT = 30000,
    WELL_TRIED = 6, /* Steps from a spot after which its links may be doubted. */
    SAFE_TICKS = 30,
};

static const Grain GRAINS[FINEST_EFFORT + 1] = { { 6, 8 }, { 4, 8 }, { 2, 16 } };
static const Events DEATHS = EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL);

typedef struct Node {
    Player player;
    Footing footing;
    Version version;
    uint32_t parent;
    int32_t spent; /* Ticks and oddness so far. */
    Move move;     /* From the parent. */
    uint8_t ticks;
    uint8_t guide; /* Which is also the number of goals met. */
    bool at_brink; /* One more tick would have left the ground. */
} Node;

struct Stretch {
    Atlas *atlas;
    Planner *planner;
    Grain grain;
    uint32_t patience;
    Journal journal;
    Novelty novelty;
    Heap open;
    Node *nodes;
    uint32_t node_count;
    Guide guides[MAX_GUIDES];
    Node guide_starts[MAX_GUIDES];
    int32_t rebates[MAX_GUIDES]; /* Taken off estimates, so that meeting a goal is progress. */
    uint32_t guide_count;
    uint32_t *tries; /* For each spot: 1 if it was reached, plus the steps from it. */
    int32_t least_cost;
    uint32_t idle_steps;
    uint32_t stalls;
    uint32_t end; /* A node at which to stop, should no better one turn up. */
    Approach approach;
};

static Moment moment_of(Stretch *stretch, const Node *node)
{
    journal_visit(&stretch->journal, node->version);
    return (Moment){ stretch->atlas->stage.world, &stretch->journal.progress, node->player.clock };
}

static void fill_guide(Stretch *stretch, uint32_t index)
{
    Guide *guide = &stretch->guides[index];
    const Node *start = &stretch->guide_starts[index];
    const Moment now = moment_of(stretch, start);
    const Goal *goal = &stretch->atlas->goals[guide->goal];
    guide->unmet = now.progress->values[goal->slot];
    field_fill(&guide->field, stretch->atlas, &now, goal->spot);
    if (index > 0) {
        const uint32_t met = stretch->atlas->goals[guide[-1].goal].spot;
        const uint32_t left = start->footing.spot == NO_SPOT ? met : start->footing.spot;
        const int32_t ahead = min_i32(guide->field.bare[met], guide->field.bare[left]);
        stretch->rebates[index] = stretch->rebates[index - 1] + min_i32(ahead, ASTRAY) + BARRED / 4;
    }
}

static void add_guide(Stretch *stretch, const Node *start, uint32_t goal)
{
    stretch->guides[stretch->guide_count].goal = goal;
    stretch->guide_starts[stretch->guide_count] = *start;
    fill_guide(stretch, stretch->guide_count++);
}

/* Moves a node on to the next guide for each goal that it has met. */
static void follow_guides(Stretch *stretch, Node *node)
{
    const Moment now = moment_of(stretch, node);
    while (node->guide + 1 < MAX_GUIDES) {
        const Guide *guide = &stretch->guides[node->guide];
        const Goal *goal = &stretch->atlas->goals[guide->goal];
        if (now.progress->values[goal->slot] == guide->unmet) {
            return;
        }
        if (++node->guide == stretch->guide_count) {
            const uint32_t spot = node->footing.held ? node->footing.spot : goal->spot;
            add_guide(stretch, node, planner_choose(stretch->planner, &now, spot, NULL));
        }
    }
}

static Estimate estimate_node(Stretch *stretch, const Node *node)
{
    const Moment now = moment_of(stretch, node);
    return estimate_for(stretch->atlas, &stretch->guides[node->guide], &now, &node->player,
                        node->footing);
}

static void enqueue(Stretch *stretch, uint32_t index)
{
    const Node *node = &stretch->nodes[index];
    const int32_t cost = estimate_node(stretch, node).cost - stretch->rebates[node->guide];
    heap_push(&stretch->open, cost + node->spent / GREED, index);
    if (cost < stretch->least_cost) {
        stretch->least_cost = cost;
        stretch->idle_steps = 0;
    }
}

static uint64_t print_of(const Stretch *stretch, const Node *node)
{
    const Atlas *atlas = stretch->atlas;
    const uint32_t spot = node->footing.spot;
    /* Either may gain less than the grain shows, and yet decide a long jump. */
    const uint64_t edge = node->at_brink + 2U * (node->move.dash && !node->footing.held);
    return fingerprint(atlas->stage.profile, stretch->grain, &node->player,
                       spot == NO_SPOT ? 0 : atlas->spots[spot].rhythm,
                       journal_signature(&stretch->journal) ^ edge << 40);
}

/* Whether a move took a shield that is no use for the present goal. */
static bool wasted_shield(const Stretch *stretch, const Node *node)
{
    if (node->player.shield <= SHIELD_TICKS - node->ticks) {
        return false;
    }
    for (uint32_t i = 0; i < stretch->atlas->goal_count; i++) {
        const Goal *goal = &stretch->atlas->goals[i];
        if (goal->kind == GOAL_SHIELD &&
            stretch->journal.progress.values[goal->slot] > node->player.clock - node->ticks) {
            return !field_wants_shield(&stretch->guides[node->guide].field, goal->spot);
        }
    }
    return false;
}

static void add_node(Stretch *stretch, Node node)
{
    follow_guides(stretch, &node);
    const Goal *goal = &stretch->atlas->goals[stretch->guides[0].goal];
    const Vec3 centre = body_centre(stretch->atlas->stage.profile, node.player.position);
    const Vec3 target = goal_position(goal, node.player.clock);
    const int32_t distance = length_of(level_distance(centre, target), centre.y - target.y);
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

Stretch *stretch_create(Atlas *atlas, Planner *planner, const Waypoint *start, uint32_t goal,
                        uint32_t effort)
{
    Stretch *stretch = memory_new(1, sizeof *stretch);
    stretch->atlas = atlas;
    stretch->planner = planner;
    stretch->grain = GRAINS[effort < FINEST_EFFORT ? effort : FINEST_EFFORT];
    stretch->patience = (uint32_t)PATIENCE << (effort < 6 ? 2 * effort : 12);
    stretch->tries = memory_new(atlas->spot_count, sizeof *stretch->tries);
    stretch->least_cost = stretch->approach.distance = INT32_MAX;
    stretch->end = NO_NODE;
    journal_init(&stretch->journal, atlas->stage.world, &start->progress);
    const Node root = { .player = start->player, .footing = start->footing, .parent = NO_NODE };
    add_guide(stretch, &root, goal);
    add_node(stretch, root);
    /* Doubts cannot help where the atlas sees no way to begin with. */
    stretch->stalls = stretch->least_cost >= BARRED ? MAX_STALLS - 1 : 0;
    return stretch;
}

void stretch_destroy(Stretch *stretch)
{
    if (!stretch) {
        return;
    }
    for (uint32_t i = 0; i < stretch->guide_count; i++) {
        field_free(&stretch->guides[i].field);
    }
    journal_free(&stretch->journal);
    novelty_free(&stretch->novelty);
    heap_free(&stretch->open);
    free(stretch->nodes);
    free(stretch->tries);
    free(stretch);
}

/* False if the player lost a life. */
static bool tick(Stretch *stretch, Player *player, Input input, Events *events)
{
    /* With a life to spare, a death does not restart the run, and so is easy to take back. */
    *events = player_step(&stretch->atlas->stage, &stretch->journal.progress, player, input);
    journal_record(&stretch->journal);
    return !(*events & DEATHS);
}

static void find_footing(const Stretch *stretch, Node *node, Events events)
{
    const Atlas *atlas = stretch->atlas;
    uint32_t spot = atlas_locate(atlas, &node->player);
    node->footing.held = spot != NO_SPOT;
    if (events & EVENT_BIT(EVENT_STOMP)) {
        const Slot slot = stretch->journal.entries[stretch->journal.version].change.slot;
        const uint32_t object = (uint32_t)slot - SLOT_FIRST_OBJECT;
        if (spot == NO_SPOT && object < atlas->stage.world->object_count) {
            spot = atlas_station(atlas, object, node->player.clock);
        }
    }
    node->footing.spot = spot == NO_SPOT ? node->footing.spot : spot;
}

/* Plays a node's move for up to `ticks` more, and says whether the player lived. It stops early
 * where a choice matters most: on landing, and on the last tick before walking off an edge. */
static bool play(Stretch *stretch, Node *node, int32_t ticks, bool *stopped)
{
    static const Events STOPS = EVENT_BIT(EVENT_LAND) | EVENT_BIT(EVENT_STOMP) |
                                EVENT_BIT(EVENT_TELEPORT) | EVENT_BIT(EVENT_EXIT);
    Events events = 0;
    for (int32_t i = 0; i < ticks && !*stopped; i++) {
        const Player before = node->player;
        const Version version = stretch->journal.version;
        const Input input = move_input(&stretch->atlas->stage, node->move, &before, node->ticks);
        const bool lives = tick(stretch, &node->player, input, &events);
        if (node->ticks > 0 && before.on_ground && (!lives || !node->player.on_ground)) {
            node->player = before;
            journal_visit(&stretch->journal, version);
            node->at_brink = *stopped = true;
            events = 0;
        } else if (!lives) {
            return false;
        } else {
            node->ticks++;
            *stopped = events & STOPS;
        }
    }
    node->version = stretch->journal.version;
    find_footing(stretch, node, events);
    return true;
}

/* A move too slow to make a difference is held for longer. Returns whether it finished the run. */
static bool try_move(Stretch *stretch, uint32_t parent, Move move, uint64_t parent_print)
{
    enum { MAX_HOLDS = 4 };
    Node node = stretch->nodes[parent];
    journal_visit(&stretch->journal, node.version);
    node.parent = parent;
    node.move = move;
    node.ticks = 0;
    node.at_brink = false;
    node.spent += move_oddness(move, &node.player);
    const uint32_t versions = stretch->journal.count;
    uint64_t print = parent_print;
    bool lives = true;
    bool stopped = false;
    for (int32_t i = 0; i < MAX_HOLDS && lives && !stopped && print == parent_print; i++) {
        lives = play(stretch, &node, stretch->grain.ticks, &stopped);
        print = print_of(stretch, &node);
    }
    const bool finished = node.player.status == PLAYER_FINISHED;
    if (finished || (lives && novelty_add(&stretch->novelty, print))) {
        node.spent += node.ticks + (wasted_shield(stretch, &node) ? GREED * SHIELD_PRICE : 0);
        add_node(stretch, node);
    } else {
        journal_truncate(&stretch->journal, versions);
    }
    return finished;
}

/* Whether a player could stop here for a while, on firm ground with air to breathe. */
static bool is_safe(Stretch *stretch, const Node *node)
{
    if (!node->footing.held || !node->player.on_ground || node->player.breath < BREATH_TICKS) {
        return false;
    }
    const Spot *spot = &stretch->atlas->spots[node->footing.spot];
    bool safe = spot->kind == SPOT_FLOOR || spot->kind == SPOT_DECK;
    const uint32_t versions = stretch->journal.count;
    journal_visit(&stretch->journal, node->version);
    Player player = node->player;
    Events events = 0;
    for (int32_t i = 0; i < SAFE_TICKS && safe; i++) {
        safe = tick(stretch, &player, (Input){ 0 }, &events) && player.on_ground;
    }
    journal_truncate(&stretch->journal, versions);
    return safe;
}

/* Whether to stop at a node: it has met the goal, is safe, and seems to have a way on. */
static bool should_end(Stretch *stretch, uint32_t index)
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
    if ((has_way || stretch->end == NO_NODE) && is_safe(stretch, node)) {
        stretch->end = index;
        return has_way;
    }
    return false;
}

/* The search is stuck, so the atlas promises something that is hard or false. It doubts every link
 * that leads on from a spot well tried to one never reached, and thinks again. */
static void reconsider(Stretch *stretch)
{
    Atlas *atlas = stretch->atlas;
    const int32_t *costs = stretch->guides[stretch->guide_count - 1].field.bare;
    for (uint32_t spot = 0; spot < atlas->spot_count; spot++) {
        const uint32_t first = atlas->first_arrival[spot];
        const uint32_t end = stretch->tries[spot] == 0 ? atlas->first_arrival[spot + 1] : first;
        bool defied = false;
        for (uint32_t i = first; i < end; i++) {
            const uint32_t from = atlas->links[atlas->arrivals[i]].from;
            defied |= stretch->tries[from] > WELL_TRIED && costs[spot] < costs[from];
        }
        for (uint32_t i = first; defied && i < end; i++) {
            Link *link = &atlas->links[atlas->arrivals[i]];
            if (stretch->tries[link->from] > 0) {
                link->doubt = (uint16_t)min_i32(3 * link->doubt + FIRST_DOUBT, MAX_DOUBT);
            }
        }
    }
    for (uint32_t i = 0; i < stretch->guide_count; i++) {
        fill_guide(stretch, i);
    }
    Heap old = stretch->open;
    stretch->open = (Heap){ 0 };
    stretch->least_cost = INT32_MAX;
    for (uint32_t i = 0; i < old.count; i++) {
        enqueue(stretch, old.entries[i].item);
    }
    heap_free(&old);
}

StretchStatus stretch_step(Stretch *stretch)
{
    if (++stretch->idle_steps > stretch->patience) {
        if (stretch->end != NO_NODE) {
            return STRETCH_FOUND;
        }
        reconsider(stretch);
        stretch->stalls++;
    }
    const bool spent = stretch->stalls > MAX_STALLS || stretch->journal.count > MAX_VERSIONS ||
                       stretch->node_count + MAX_MOVES > MAX_NODES;
    HeapEntry entry;
    if (spent || !heap_pop(&stretch->open, &entry)) {
        const StretchStatus failure = spent ? STRETCH_GAVE_UP : STRETCH_EXHAUSTED;
        return stretch->end == NO_NODE ? failure : STRETCH_FOUND;
    }
    if (should_end(stretch, entry.item)) {
        return STRETCH_FOUND;
    }
    const Node node = stretch->nodes[entry.item];
    if (node.footing.spot != NO_SPOT) {
        stretch->tries[node.footing.spot]++;
    }
    const Atlas *atlas = stretch->atlas;
    const bool may_switch = atlas->goals[stretch->guides[node.guide].goal].kind == GOAL_SWITCH;
    Move moves[MAX_MOVES];
    const uint32_t count = moves_list(&atlas->stage, stretch->grain, &node.player,
                                      estimate_node(stretch, &node).aim, may_switch, moves);
    const uint64_t print = print_of(stretch, &node);
    for (uint32_t i = 0; i < count; i++) {
        if (try_move(stretch, entry.item, moves[i], print)) {
            stretch->end = stretch->node_count - 1;
            return STRETCH_FOUND;
        }
    }
    return STRETCH_SEARCHING;
}

Waypoint stretch_end(Stretch *stretch)
{
    const Stage *stage = &stretch->atlas->stage;
    uint32_t *path = NULL;
    uint32_t length = 0;
    for (uint32_t i = stretch->end; i != 0; i = stretch->nodes[i].parent) {
        path = memory_grow(path, length, sizeof *path);
        path[length++] = i;
    }
    Waypoint end = { stretch->nodes[0].player, .footing = stretch->nodes[stretch->end].footing };
    progress_init(&end.progress, stage->world);
    progress_copy(&end.progress, moment_of(stretch, &stretch->nodes[0]).progress);
    while (length > 0) {
        const Node *node = &stretch->nodes[path[--length]];
        for (int32_t i = 0; i < node->ticks; i++) {
            const Input input = move_input(stage, node->move, &end.player, i);
            player_step(stage, &end.progress, &end.player, input);
            script_append(&end.script, input, 1);
        }
    }
    free(path);
    return end;
}

Approach stretch_approach(const Stretch *stretch)
{
    return stretch->approach;
}

void waypoint_free(Waypoint *waypoint)
{
    progress_free(&waypoint->progress);
    script_free(&waypoint->script);
}
