/* Adds a world's objects and switches to the graph, as stations and goals. */
#pragma once
#include "shared/solver/navigator/nav_graph.h"

/* After the blocks. */
void nav_objects_add(NavGraph *graph);
/* Whether it is deadly even from above. */
bool object_is_mine(const Object *object);
