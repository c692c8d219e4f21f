/* Rate limits. An allowance is one number, the time at which it will be full again, so all zero is
 * a full one. */
#pragma once
#include <stdbool.h>

#include "shared/base/nanos.h"

typedef struct Rate {
    int32_t burst;  /* How many may come at once. */
    Nanos interval; /* After that, one for each of these. */
} Rate;

typedef struct Allowance {
    Nanos full_at;
} Allowance;

static inline bool allowance_left(const Allowance *allowance, Rate rate, Nanos now)
{
    return allowance->full_at - now <= (rate.burst - 1) * rate.interval;
}

/* Takes that much of the time in which it fills, whether or not so much is left. */
static inline void allowance_charge(Allowance *allowance, Nanos cost, Nanos now)
{
    allowance->full_at = (allowance->full_at > now ? allowance->full_at : now) + cost;
}

/* False, and costs nothing, if none is left. */
static inline bool allowance_take(Allowance *allowance, Rate rate, Nanos now)
{
    if (!allowance_left(allowance, rate, now)) {
        return false;
    }
    allowance_charge(allowance, rate.interval, now);
    return true;
}

/* Uses up all that is left. */
static inline void allowance_spend(Allowance *allowance, Rate rate, Nanos now)
{
    allowance->full_at = now + rate.burst * rate.interval;
}
