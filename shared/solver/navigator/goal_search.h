/* A best-first search of the simulation, from one safe state through a goal to the next. */
#pragma once
#include "shared/formats/input_script.h"
#include "shared/solver/navigator/heuristic.h"
#include "shared/solver/navigator/planner.h"

typedef struct GoalSearch GoalSearch;

typedef enum {
    SEARCH_SEARCHING,
    SEARCH_FOUND,
    SEARCH_GAVE_UP,   /* It had used the effort that it was allowed. */
    SEARCH_EXHAUSTED, /* It had tried every state that it could tell from the others. */
} SearchStatus;

/* From this effort on, states are told apart as finely as they ever are. */
enum { FINEST_EFFORT = 2 };

/* A state of the game, and how to get there. Owns its progress and script. */
typedef struct Waypoint {
    Player player;
    Progress progress;
    Footing footing;
    Script script; /* From the waypoint before. */
} Waypoint;

/* The nearest that a player has been to a goal. */
typedef struct Approach {
    int32_t distance; /* Between the centres. */
    Vec3 feet;
} Approach;

/* Borrows the graph and the planner. It adds a penalty to the links that it fails to follow. */
GoalSearch *goal_search_create(NavGraph *graph, Planner *planner, const Waypoint *start,
                               uint32_t goal, uint32_t effort);
void goal_search_destroy(GoalSearch *search); /* Accepts NULL. */

/* Tries every move from one state. */
SearchStatus goal_search_step(GoalSearch *search);
/* Once found. The caller frees it. It falls short if the budget runs out. */
Waypoint goal_search_end(GoalSearch *search);
Approach goal_search_approach(const GoalSearch *search);

void waypoint_free(Waypoint *waypoint);
