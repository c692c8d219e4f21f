/* How far each cell is from the nearest thing that is still wanted, for a player who could fly and
 * whom only walls stop. It knows nothing of forms, and so misleads each of them equally little. */
#pragma once
#include "shared/sim/world_moment.h"
#include "shared/solver/common/time_budget.h"

/* A point that has no way to any goal. */
#define NOWHERE vec3_of(0, -MAX_COORDINATE, 0)

/* Owns its arrays. */
typedef struct GoalFlood {
    CellRange range; /* Around all that the world holds. */
    int32_t scale;   /* Cells along each side of a bin: 1, unless the world is huge. */
    Cell size;       /* In bins, with a closed one at each end. */
    uint16_t *blank; /* For each bin: closed, or not yet reached. */
    uint16_t *steps;
    uint32_t *queue;
    bool has_goal; /* As of the last fill. */
} GoalFlood;

typedef bool ObjectTest(const Moment *now, uint32_t object);

void goal_flood_init(GoalFlood *flood, const World *world, TimeBudget *budget);
void goal_flood_free(GoalFlood *flood);

/* Whether an object is a treasure or key that can still be taken, an open exit, or a plate or lever
 * whose signal is off. */
bool object_is_wanted(const Moment *now, uint32_t object);
bool plate_wants_crate(const Moment *now, uint32_t object);
void goal_flood_fill(GoalFlood *flood, const Moment *now, ObjectTest *is_wanted,
                     TimeBudget *budget);
/* In blocks, and large where there is no way. */
int32_t goal_flood_distance(const GoalFlood *flood, Vec3 feet);
/* The middle of the floor of a cell that is up to `steps` nearer. */
Vec3 goal_flood_ahead(const GoalFlood *flood, Vec3 feet, int32_t steps);
