/* Makes a world's graph: from its blocks, then its objects, then the links between them. */
#pragma once
#include "shared/solver/navigator/nav_blocks.h"
#include "shared/solver/navigator/nav_links.h"

typedef struct NavBuild {
    NavGraph *graph; /* Borrowed. */
    BlockScan *scan; /* Owned, while the blocks are being read, */
    AirFlood *flood; /* and while links are being made. */
} NavBuild;

NavBuild nav_build_begin(NavGraph *graph, const Stage *stage, TimeBudget *budget);
/* Does a little more, or returns false as it ends. If the budget has run out by then, the graph is
 * fit only to be freed. */
bool nav_build_step(NavBuild *build);
void nav_build_free(NavBuild *build);
