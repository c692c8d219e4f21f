/* Links each spot to those that a step, a jump or a fall from it may end on. */
#pragma once
#include "shared/solver/navigator/nav_graph.h"

typedef struct AirFlood AirFlood;

/* Once the graph has all of its spots. */
AirFlood *nav_links_begin(NavGraph *graph);
/* Links one spot. False if there are no more, or the budget has run out. */
bool nav_links_step(AirFlood *flood);
void nav_links_end(AirFlood *flood); /* Accepts NULL. */
