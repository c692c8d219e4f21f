/* Links each spot to those that a step, a jump or a fall from it may end on. */
#pragma once
#include "shared/solver/navigator/nav_graph.h"

/* Once the graph has all of its spots. */
void nav_links_add(NavGraph *graph);
