/* How near the explorer has come to each treasure, key and exit, for the report of a failure. */
#pragma once
#include "shared/sim/world_moment.h"
#include "shared/solver/common/findings.h"

typedef struct Miss {
    uint32_t object;
    int64_t distance_squared; /* 0 once it has been taken, on any route. */
    Vec3 feet;
} Miss;

typedef struct Misses {
    Miss *items; /* Owned. */
    uint32_t count;
} Misses;

void misses_init(Misses *misses, const World *world);
void misses_free(Misses *misses);

void misses_note(Misses *misses, const Moment *now, Body body, Vec3 feet);
/* Goes through what is still wanted on the best route. `*cursor` starts at 0. */
bool misses_next(const Misses *misses, const Moment *best, uint32_t *cursor, SolverTarget *target);
