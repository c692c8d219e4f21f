/* A player who is out of lives waits as an egg, and a team-mate's touch hatches it. */
#pragma once
#include "shared/sim/player.h"

/* Ends the wait of each egg that is touched, so that it hatches on its player's next tick.
 * Reorders `players`. */
void hatch_touched_eggs(Player **players, uint32_t count);
