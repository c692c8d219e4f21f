/* Chooses which goal to make for next. */
#pragma once
#include "shared/solver/navigator/distance_field.h"

#define NO_GOAL UINT32_MAX

/* Owns its arrays, which have an item for each goal. */
typedef struct Planner {
    const NavGraph *graph;
    int32_t *to_exit;
    int32_t **onward;   /* The costs from there to each goal, worked out when first needed. */
    uint32_t *failures; /* Counted by the caller. Goals that have failed are left until later. */
} Planner;

void planner_init(Planner *planner, const NavGraph *graph);
void planner_free(Planner *planner); /* Accepts one that is all zero. */

/* Works out one thing that a choice may need, or returns false if there is no more. That costs
 * more in all, but then no choice takes long. */
bool planner_look_ahead(Planner *planner);

/* Whether meeting a goal could be of any use as things stand. */
bool goal_is_pending(const NavGraph *graph, const Moment *now, uint32_t goal);
/* The best pending goal for a player at `spot`, or NO_GOAL. `excluded` has a flag for each goal,
 * or is NULL. Once the budget is over, the answer is not to be used. */
uint32_t planner_choose(Planner *planner, const Moment *now, uint32_t spot, const bool *excluded);
