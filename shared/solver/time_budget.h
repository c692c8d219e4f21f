/* Counts the solver's work, so that every part of it can be stopped soon after time runs out.
 *
 * A unit is about what it takes to look at one cell, link or object. Any loop whose length depends
 * on the world spends as it goes, and once that fails leaves its result unfinished but safe. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { BUDGET_BETWEEN_LOOKS = 1 << 14 };

/* All zero is a budget without end. */
typedef struct Budget {
    bool (*has_run_out)(void *context); /* Asked every so often, until it says yes. */
    void *context;
    int64_t spent;
    int64_t next_look;
    bool over;
} Budget;

/* Returns whether to go on. */
static inline bool budget_spend(Budget *budget, int64_t units)
{
    budget->spent += units;
    if (budget->spent >= budget->next_look && !budget->over) {
        budget->next_look = budget->spent + BUDGET_BETWEEN_LOOKS;
        budget->over = budget->has_run_out && budget->has_run_out(budget->context);
    }
    return !budget->over;
}
