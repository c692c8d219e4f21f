/* A fingerprint of the simulation's state, to show that two runs agree. Not for secrets. */
#pragma once
#include "shared/sim/state_layout.h"

/* These fold something more into `hash`. Start from 0. */
uint64_t hash_words(uint64_t hash, const int32_t *words, uint32_t count);
/* The layout's words. Those that came after rules 1 are seldom in use, and count only where they
 * are not 0. */
uint64_t hash_player(uint64_t hash, const StateLayout *layout, const Player *player);
/* It is what `move --hash` prints, which is promised for ever: so it takes the state as rules 1
 * had it, and what has been added since only where that is not 0. The seat and the tally of
 * events are left out. */
uint64_t hash_state(uint64_t hash, const Player *player, const Progress *progress);
