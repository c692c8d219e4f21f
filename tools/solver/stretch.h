/* A best-first search of the simulation, from one safe state through a goal to the next. */
#pragma once
#include "shared/formats/script.h"
#include "tools/solver/estimate.h"
#include "tools/solver/planner.h"

typedef struct Stretch Stretch;

typedef enum {
    STRETCH_SEARCHING,
    STRETCH_FOUND,
    STRETCH_GAVE_UP,   /* It had used the effort that it was allowed. */
    STRETCH_EXHAUSTED, /* It had tried every state that it could tell from the others. */
} StretchStatus;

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

/* Borrows the atlas and the planner. It adds doubt to the links that it fails to follow. */
Stretch *stretch_create(Atlas *atlas, Planner *planner, const Waypoint *start, uint32_t goal,
                        uint32_t effort);
void stretch_destroy(Stretch *stretch); /* Accepts NULL. */

/* Tries every move from one state. */
StretchStatus stretch_step(Stretch *stretch);
/* Once found. The caller frees it. It falls short if the budget runs out. */
Waypoint stretch_end(Stretch *stretch);
Approach stretch_approach(const Stretch *stretch);

void waypoint_free(Waypoint *waypoint);
