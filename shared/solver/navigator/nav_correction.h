/* Corrects the graph where a search has found it too optimistic. */
#pragma once
#include "shared/solver/navigator/nav_graph.h"

/* Makes it dearer to get to each spot that would have been progress, and yet was never reached from
 * a spot well tried. For each spot, `costs` has the distance field's cost, and `tries` has 0 if it
 * was never reached, or else 1 plus the steps taken from it. */
void nav_correction_penalise(NavGraph *graph, const int32_t *costs, const uint32_t *tries);
