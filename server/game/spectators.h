/* Takes away the body of a member who wants only to watch, and gives it back.
 *
 * Their seat is suspended as for a lost link, so they return with the lives that they had, and a
 * replay needs nothing new. So that nothing is gained by it, a team-mate's body lingers for a
 * second and their time no longer ranks, and a racer gives up the run. */
#pragma once
#include "server/game/match.h"

enum { LINGER_TICKS = TICKS_PER_SECOND };

/* Notes the wish. spectators_tick grants it, as soon as it may. */
void spectators_ask(Match *match, Member *member, bool spectating);
/* After each tick. */
void spectators_tick(Match *match);
