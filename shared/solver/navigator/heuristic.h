/* How far a player is from a goal: the distance field's cost, refined by the exact place, speed and
 * time. */
#pragma once
#include "shared/solver/navigator/distance_field.h"

/* The least cost for a player whom no link seems to take anywhere. */
enum { OFF_GRAPH = NO_WAY / 2 };

/* A goal, and the way to it. */
typedef struct Guide {
    uint32_t goal;
    int32_t unmet; /* What the goal's slot holds until it is met. */
    int32_t keys;  /* Held when the field was filled, which counts on them at every door. */
    DistanceField field;
} Guide;

/* Where a player is in the graph. */
typedef struct Footing {
    uint32_t spot; /* The last one that held the player up, or NO_SPOT. */
    bool held;     /* Whether it still does. */
} Footing;

typedef struct Estimate {
    int32_t cost;
    Vec3 aim; /* The next point to make for. */
} Estimate;

Estimate heuristic_estimate(const NavGraph *graph, const Guide *guide, const Moment *now,
                            const Player *player, Footing footing);
/* Where a goal's centre is at a time. */
Vec3 goal_position(const Goal *goal, int32_t clock);
