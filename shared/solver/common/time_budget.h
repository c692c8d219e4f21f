/* Counts the solver's work, so that every part of it can be stopped soon after time runs out.
 *
 * A unit is about what it takes to look at one cell, link or object. Any loop whose length depends
 * on the world spends as it goes, and once that fails leaves its result unfinished but safe. */
#pragma once
#include "shared/sim/world.h"

enum { WORK_BETWEEN_CHECKS = 1 << 14 };

/* All zero is a budget without end. */
typedef struct TimeBudget {
    bool (*has_run_out)(void *context); /* Asked every so often, until it says yes. */
    void *context;
    int64_t spent;
    int64_t next_check;
    bool over;
    uint32_t
        thrift; /* Times by which each limit on memory is halved. At 0 they allow about 1 GB. */
} TimeBudget;

/* Returns whether to go on. */
static inline bool time_budget_spend(TimeBudget *budget, int64_t units)
{
    budget->spent += units;
    if (budget->spent >= budget->next_check && !budget->over) {
        budget->next_check = budget->spent + WORK_BETWEEN_CHECKS;
        budget->over = budget->has_run_out && budget->has_run_out(budget->context);
    }
    return !budget->over;
}

static inline uint32_t time_budget_room(const TimeBudget *budget, uint32_t limit)
{
    return limit >> budget->thrift;
}

/* The most that one tick of the simulation takes from a budget: every object may be near. */
static inline int64_t tick_work(const World *world)
{
    return 256 + (int64_t)world->object_count;
}
