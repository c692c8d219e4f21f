/* What a state is worth: the treasures and keys that it has taken, and the doors that it has
 * opened. The weights change when the richest state turns out to lead nowhere. */
#pragma once
#include "shared/solver/explorer/saved_state.h"

typedef int64_t Worth;

/* Owns its arrays. */
typedef struct Prizes {
    Slot *slots;
    uint32_t count;
    Worth *weights; /* For each slot of a progress. 0 for what is no prize. */
} Prizes;

void prizes_init(Prizes *prizes, const World *world);
void prizes_free(Prizes *prizes);

Worth prizes_worth(const Prizes *prizes, const Progress *progress);
Worth prizes_worth_saved(const Prizes *prizes, const SavedState *state);
/* Makes a prize worth more. The others may shrink in proportion. */
void prizes_raise(Prizes *prizes, Slot slot, Worth by);
