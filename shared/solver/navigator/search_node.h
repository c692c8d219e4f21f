/* One state of a search, and how the simulation takes it to the next. */
#pragma once
#include "shared/solver/navigator/heuristic.h"
#include "shared/solver/navigator/moves.h"
#include "shared/solver/navigator/progress_tree.h"

typedef struct SearchNode {
    Player player;
    Footing footing;
    ProgressVersion version;
    uint32_t parent;
    int32_t spent; /* Ticks and style cost so far. */
    Move move;     /* From the parent. */
    uint8_t ticks;
    uint8_t guide; /* Which is also the number of goals met. */
    bool at_edge;  /* One more tick would have left the ground. */
} SearchNode;

/* Plays a node's move for up to `ticks` more, and says whether the player lived. It stops early
 * where a choice matters most: on landing, and on the last tick before walking off an edge.
 * The tree must be at the node's version. */
bool search_node_play(const NavGraph *graph, ProgressTree *tree, SearchNode *node, int32_t ticks,
                      bool *stopped);
/* Whether a player could stop there for a while, on firm ground with air to breathe. */
bool search_node_is_safe(const NavGraph *graph, ProgressTree *tree, const SearchNode *node);
