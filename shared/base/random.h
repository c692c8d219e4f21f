/* Seeded random numbers (SplitMix64) for bots, effects and tests. Not for secrets. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state; /* Any seed will do. */
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* Both ends included. */
static inline int32_t random_between(Random *random, int32_t min, int32_t max)
{
    return (int32_t)(min + (int64_t)(random_next(random) % (uint64_t)((int64_t)max - min + 1)));
}

static inline bool random_percent(Random *random, int32_t percent)
{
    return random_between(random, 0, 99) < percent;
}

/* From `least` up, and as likely to be within each of that many doublings as any other. */
static inline int32_t random_scale(Random *random, int32_t least, int32_t doublings)
{
    const int32_t low = least << random_between(random, 0, doublings - 1);
    return random_between(random, low, 2 * low - 1);
}
