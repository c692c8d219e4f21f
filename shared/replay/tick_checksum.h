/* The check on each tick of a replay. */
#pragma once
#include "shared/sim/round.h"

/* Folds the tick just run into the chain: every player's input and state, and the latest change to
 * the world. It finds where two runs part. It is no signature: anyone can compute it. */
uint64_t tick_checksum_add(uint64_t chain, const Round *round);
