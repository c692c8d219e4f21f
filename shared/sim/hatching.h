/* A player who is out of lives waits as an egg, and a team-mate's touch hatches it. */
#pragma once
#include "shared/sim/player.h"

/* Leaves an egg at most that long to wait. Returns whether that is sooner than it was. */
bool hatch_within(Player *player, int32_t ticks);
/* Ends the wait of each egg that is touched, so that it hatches on its player's next tick.
 * Reorders `players`. */
void hatch_touched_eggs(Player **players, uint32_t count);
