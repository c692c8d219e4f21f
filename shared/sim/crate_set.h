/* Some of a world's crates, by number. A crate's number is its place among them. */
#pragma once
#include "shared/sim/movers.h"

enum { CRATE_WORDS = MAX_CRATES / 64 };

/* All zero is empty. */
typedef struct CrateSet {
    uint64_t words[CRATE_WORDS];
} CrateSet;

static inline bool crate_set_has(const CrateSet *set, uint32_t number)
{
    return set->words[number / 64] >> number % 64 & 1;
}

static inline void crate_set_add(CrateSet *set, uint32_t number)
{
    set->words[number / 64] |= UINT64_C(1) << number % 64;
}

static inline void crate_set_remove(CrateSet *set, uint32_t number)
{
    set->words[number / 64] &= ~(UINT64_C(1) << number % 64);
}

static inline bool crate_sets_meet(const CrateSet *a, const CrateSet *b)
{
    uint64_t shared = 0;
    for (uint32_t i = 0; i < CRATE_WORDS; i++) {
        shared |= a->words[i] & b->words[i];
    }
    return shared != 0;
}

static inline void crate_set_join(CrateSet *set, const CrateSet *more)
{
    for (uint32_t i = 0; i < CRATE_WORDS; i++) {
        set->words[i] |= more->words[i];
    }
}
