/* A player who crouches is a spring for any team-mate who lands on them.
 *
 * A client knows where others were, and not where they are, so it could never predict a landing on
 * another's body. The one who crouches therefore puts an offer into the progress, and it is on that
 * offer that the other lands. While it stands, even on a lift, nothing about it changes. */
#pragma once
#include "shared/sim/tick_context.h"

/* At the end of a player's tick: makes, keeps or withdraws their offer. */
void boost_offer(Tick *tick);
void boost_withdraw(Progress *progress, Player *player);
/* After a move that went down: throws up a player who has landed on an offer. */
void boost_take(Tick *tick);
