/* Makes a world's graph: from its blocks, then its objects, then the links between them. */
#pragma once
#include "shared/solver/navigator/nav_graph.h"

/* If the budget runs out meanwhile, the graph is fit only to be freed. */
void nav_build(NavGraph *graph, const Stage *stage, TimeBudget *budget);
