#include "shared/solver/navigator/search_node.h"

enum { SAFE_TICKS = 30 };

/* False if the player lost a life, or there is no time to find out. */
static bool tick(const NavGraph *graph, ProgressTree *tree, Player *player, Input input,
                 Events *events)
{
    if (!time_budget_spend(graph->budget, tick_work(graph->stage.world))) {
        *events = 0;
        return false;
    }
    /* With a life to spare, a death does not restart the run, and so is easy to take back. */
    *events = player_step(&graph->stage, &tree->progress, player, input);
    progress_tree_record(tree);
    return !(*events & DEATH_EVENTS);
}

static void find_footing(const NavGraph *graph, const ProgressTree *tree, SearchNode *node,
                         Events events)
{
    uint32_t spot = nav_graph_locate(graph, &tree->progress, &node->player);
    node->footing.held = spot != NO_SPOT;
    if (events & EVENT_BIT(EVENT_STOMP)) {
        const Slot slot = tree->entries[tree->version].change.slot;
        const uint32_t object = (uint32_t)slot - SLOT_FIRST_OBJECT;
        if (spot == NO_SPOT && object < graph->stage.world->object_count) {
            spot = nav_graph_station(graph, object, node->player.clock);
        }
    }
    node->footing.spot = spot == NO_SPOT ? node->footing.spot : spot;
}

bool search_node_play(const NavGraph *graph, ProgressTree *tree, SearchNode *node, int32_t ticks,
                      bool *stopped)
{
    static const Events STOPS = EVENT_BIT(EVENT_LAND) | EVENT_BIT(EVENT_STOMP) |
                                EVENT_BIT(EVENT_TELEPORT) | EVENT_BIT(EVENT_EXIT);
    Events events = 0;
    for (int32_t i = 0; i < ticks && !*stopped; i++) {
        const Player before = node->player;
        const ProgressVersion version = tree->version;
        const Input input = move_input(&graph->stage, node->move, &before, node->ticks);
        const bool lives = tick(graph, tree, &node->player, input, &events);
        if (node->ticks > 0 && before.on_ground && (!lives || !node->player.on_ground)) {
            node->player = before;
            progress_tree_visit(tree, version);
            node->at_edge = *stopped = true;
            events = 0;
        } else if (!lives) {
            return false;
        } else {
            node->ticks++;
            *stopped = events & STOPS;
        }
    }
    node->version = tree->version;
    find_footing(graph, tree, node, events);
    return true;
}

bool search_node_is_safe(const NavGraph *graph, ProgressTree *tree, const SearchNode *node)
{
    if (!node->footing.held || !node->player.on_ground || node->player.breath < BREATH_TICKS) {
        return false;
    }
    const NavSpot *spot = &graph->spots[node->footing.spot];
    bool safe = spot->kind == SPOT_FLOOR || spot->kind == SPOT_DECK;
    const uint32_t versions = tree->count;
    progress_tree_visit(tree, node->version);
    Player player = node->player;
    Events events = 0;
    for (int32_t i = 0; i < SAFE_TICKS && safe; i++) {
        safe = tick(graph, tree, &player, (Input){ 0 }, &events) && player.on_ground;
    }
    progress_tree_truncate(tree, versions);
    return safe;
}
