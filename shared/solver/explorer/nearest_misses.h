/* How near the explorer has come to each treasure, key and exit, for the report of a failure. */
#pragma once
#include "shared/sim/world_moment.h"
#include "shared/solver/common/findings.h"

typedef struct NearestMiss {
    uint32_t object;
    int64_t distance_squared; /* 0 once it has been taken, on any route. */
    Vec3 feet;
} NearestMiss;

typedef struct NearestMisses {
    NearestMiss *items; /* Owned. */
    uint32_t count;
} NearestMisses;

void nearest_misses_init(NearestMisses *misses, const World *world);
void nearest_misses_free(NearestMisses *misses);

void nearest_misses_update(NearestMisses *misses, const Moment *now, Body body, Vec3 feet);
/* Goes through what is still wanted on the best route. `*cursor` starts at 0. */
bool nearest_misses_next(const NearestMisses *misses, const Moment *best, uint32_t *cursor,
                         SolverTarget *target);
