/* Inputs for a bot with no script: it walks, turns and jumps, and changes its mind about four times
 * a second. */
#pragma once
#include "shared/base/random.h"
#include "shared/sim/input.h"
#include "shared/sim/world.h"

/* All zero but the seed, to begin with. */
typedef struct RandomInputs {
    Random random;
    Input input;
    int32_t ticks_left;
    bool handy; /* It also presses action and down. */
} RandomInputs;

/* The next tick's input. `roamer` is a RandomInputs, so that this can be a session's controls. */
Input random_inputs_read(void *roamer);
/* Makes it handy only in a world with more than the first rules had, so that a seed's run of any
 * other world stays what it was. Accepts NULL. */
void random_inputs_suit(RandomInputs *roamer, const World *world);
