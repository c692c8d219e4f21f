/* What blocks do to a player who has finished moving, and the player to them. */
#pragma once
#include "shared/sim/tick_context.h"

void block_effects_apply(Tick *tick);
/* Whether a switch obeys someone in this state. */
bool block_effects_can_flip(const Player *player);
/* Whether a press of the action button would flip one here. */
bool block_effects_offer_flip(const Tick *tick);
