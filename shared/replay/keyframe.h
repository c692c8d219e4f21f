/* A round's whole state as numbers: chained into a check on each tick, and saved in keyframes. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/sim/round.h"

/* Folds the tick just run into the chain: every player's input and state, and the latest change to
 * the world. It finds where two runs part. It is no signature: anyone can compute it. */
uint64_t round_chain(uint64_t chain, const Round *round);
/* Replaces what `out` held, with words of 32 bits, little-endian. */
void round_save(const Round *round, Buffer *out);
