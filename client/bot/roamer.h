/* Inputs for a bot with no script: it walks, turns and jumps, and changes its mind about four times
 * a second. */
#pragma once
#include "shared/base/random.h"
#include "shared/sim/input.h"

/* All zero but the seed, to begin with. */
typedef struct Roamer {
    Random random;
    Input input;
    int32_t ticks_left;
} Roamer;

/* The next tick's input. `roamer` is a Roamer, so that this can be a session's controls. */
Input roamer_read(void *roamer);
