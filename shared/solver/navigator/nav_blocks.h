/* Reads a world's blocks into the graph, a column at a time. */
#pragma once
#include "shared/solver/navigator/nav_graph.h"

typedef struct BlockScan BlockScan;

/* To fill the layers, and add the spots of cells. It comes first. */
BlockScan *nav_blocks_begin(NavGraph *graph);
/* Does a column's worth. False if it is all done, or the budget has run out. */
bool nav_blocks_step(BlockScan *scan);
void nav_blocks_end(BlockScan *scan); /* Accepts NULL. */
