/* Integer sines and square roots: libm's differ between machines in the last bit. */
#pragma once
#include <stdint.h>

enum { TRIG_ONE = 1 << 16 };

typedef struct SineAndCosine {
    int32_t sine, cosine;
} SineAndCosine;

/* Times TRIG_ONE, for any angle in DEGREE units. Exact at multiples of 90 degrees. */
SineAndCosine trig_both(int32_t angle);
int32_t trig_sin(int32_t angle);
int32_t trig_cos(int32_t angle);
/* The least number whose square is at least `square`, which must be below 2^62. */
int64_t root_rounded_up(int64_t square);
