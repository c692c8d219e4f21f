/* Reads a world's blocks into the graph, a column at a time. */
#pragma once
#include "shared/solver/navigator/nav_graph.h"

/* Fills the layers, and adds the spots of cells. It comes first. */
void nav_blocks_add(NavGraph *graph);
