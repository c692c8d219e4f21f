/* Shortest ways through the graph, in ticks. */
#pragma once
#include "shared/sim/world_moment.h"
#include "shared/solver/navigator/nav_graph.h"

enum {
    /* The cost of passing what seems impassable. It is finite as the graph may be wrong, and so
     * that a search that must fail still ends up at the obstacle. */
    BARRED = 1 << 19,
    NO_WAY = 1 << 28,
    SHIELD_PRICE = 1200, /* A shield works once, and may be needed more for a later goal. */
};

/* The cost from each spot to one goal. Owns its arrays; all zero is a field not yet filled. */
typedef struct DistanceField {
    uint32_t goal_spot;
    int32_t *bare;
    int32_t *shielded; /* For a player with at least `need` ticks of shield left. */
    int32_t *need;
} DistanceField;

/* What it takes to enter a spot. */
typedef struct EntryCost {
    int32_t ticks;
    bool deadly; /* Without a shield. */
} EntryCost;

/* The ticks until a timed spot can be stood on. 0 for other kinds. */
int32_t timed_wait(const Moment *now, const NavSpot *spot);

/* In all of these, a `now` of NULL means with every door open and every saw stopped. */
EntryCost entry_cost(const NavGraph *graph, const Moment *now, const NavSpot *from,
                     const NavSpot *to);
void distance_field_fill(DistanceField *field, const NavGraph *graph, const Moment *now,
                         uint32_t goal_spot);
/* Makes a filled field lead, from where there is no way to the goal, as near to it as there is. */
void distance_field_extend(DistanceField *field, const NavGraph *graph, const Moment *now,
                           Vec3 goal);
/* Whether the best way on from a shield makes use of it. */
bool distance_field_wants_shield(const DistanceField *field, uint32_t shield_spot);
void distance_field_free(DistanceField *field);
/* The cost from one spot to each goal. A hazard that a shield might pass counts as half barred. */
void costs_to_goals(const NavGraph *graph, const Moment *now, uint32_t start, int32_t *costs);
